// The kinds of attribute: how each reads its text, and writes a property's value.
export function text(absent) {
    const type = absent === null ? "string | null" : "string";
    return { type, expected: "a text", absent, parse: (text) => (text.trim() ? text : absent), write: String };
}
/** Unlike HTML's own, it can say `false`: some are on by default, and React 18 writes that for `false`. */
export function flag(absent) {
    return {
        type: "boolean",
        expected: '"true", "false" or empty',
        absent,
        parse(text) {
            if (/^\s*(|true|1)\s*$/i.test(text))
                return true;
            if (/^\s*(false|0)\s*$/i.test(text))
                return false;
        },
        write(value) {
            if (value === absent)
                return null;
            return value === true ? "" : String(value);
        },
    };
}
function decimal(text) {
    return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN;
}
export function number(least, most, isWhole = false) {
    return {
        type: "number | null",
        expected: `a ${isWhole ? "whole " : ""}number from ${least} to ${most}`,
        absent: null,
        parse(text) {
            if (!text.trim())
                return null;
            const value = decimal(text);
            if (value >= least && value <= most && (!isWhole || Number.isInteger(value)))
                return value;
        },
        write: String,
    };
}
export function oneOf(names, absent) {
    const quoted = names.map((name) => `"${name}"`);
    return {
        type: [...quoted, ...(absent === null ? ["null"] : [])].join(" | "),
        expected: `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`,
        absent,
        parse: (text) => (text.trim() ? names.find((name) => name === text.trim().toLowerCase()) : absent),
        write: String,
    };
}
/** URLs with spaces between them. */
export const urls = {
    type: "readonly string[]",
    expected: "URLs with spaces between them",
    absent: Object.freeze([]),
    parse: (text) => text.split(/\s+/).filter(Boolean),
    write(value) {
        if (!Array.isArray(value))
            return String(value);
        return value.map((url) => String(url).replace(/\s/g, encodeURIComponent)).join(" ");
    },
};
const POSE_FIELDS = ["x", "y", "z", "angle", "tilt", "distance"];
/** The library's limit on each number. */
const POSE_REACH = 1e6;
export const pose = {
    type: "CameraPose | null",
    expected: "six numbers with commas between them: x, y, z, angle, tilt and a distance from 0",
    absent: null,
    parse(text) {
        if (!text.trim())
            return null;
        const numbers = text.split(",").map(decimal);
        if (numbers.length !== POSE_FIELDS.length || !numbers.every((one) => Math.abs(one) <= POSE_REACH))
            return;
        const [x, y, z, angle, tilt, distance] = numbers;
        if (distance >= 0)
            return { x, y, z, angle, tilt, distance };
    },
    write(value) {
        if (typeof value !== "object")
            return String(value);
        return POSE_FIELDS.map((field) => value[field]).join(",");
    },
};
