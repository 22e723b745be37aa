// Writes package/custom-elements.json from the compiled script: its table of attributes, and its declarations.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ATTRIBUTES, attributeOf } from "./package/attributes.js";

export const manifestFile = new URL("package/custom-elements.json", import.meta.url);

/** The members of a declared class, interface or constant that have a comment, each with the rest of its line. */
function documented(file, declaration) {
  const text = readFileSync(new URL(`package/${file}.d.ts`, import.meta.url), "utf8");
  const body = text.slice(text.indexOf(declaration)).split("\n}")[0];
  const members = body.matchAll(/\/\*\* (.*) \*\/\n\s*(?:readonly )?"?([\w-]+)"?(.*);/g);
  return [...members].map(([, description, name, rest]) => ({ name, description, rest }));
}

const typeAfterColon = (text) => ({ text: text.slice(text.indexOf(": ") + 2) });

export function manifest() {
  const props = documented("attributes", "const ATTRIBUTES").map(({ name, description }) => {
    const { type, absent } = ATTRIBUTES[name];
    return { name, description, type: { text: type }, default: JSON.stringify(absent) };
  });
  const readings = documented("readings", "interface Readings").map(({ name, description, rest }) => {
    return { kind: "field", name, description, type: typeAfterColon(rest), readonly: true };
  });
  const methods = documented("leptos-doom", "class LeptosDoom").map(({ name, description, rest }) => {
    const list = rest.match(/^\((.*)\)/)[1].split(", ");
    const parameters = list
      .filter(Boolean)
      .map((one) => ({ name: one.split(":")[0], type: typeAfterColon(one) }));
    return { kind: "method", name, description, parameters };
  });
  const events = documented("events", "interface DoomEventMap").map(({ name, description, rest }) => {
    return { name, description, type: typeAfterColon(rest) };
  });
  const fields = props.map((prop) => ({
    kind: "field",
    ...prop,
    attribute: attributeOf(prop.name),
    reflects: true,
  }));
  const declaration = { name: "LeptosDoom", module: "leptos-doom.js" };
  const element = {
    kind: "class",
    name: declaration.name,
    description: "A game of DOOM, drawn by CSS.",
    customElement: true,
    tagName: "leptos-doom",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: props.map((prop) => ({ ...prop, name: attributeOf(prop.name), fieldName: prop.name })),
    members: [...fields, ...readings, ...methods],
    events,
    cssParts: [{ name: "button", description: "The poster's button." }],
  };
  const exports = [
    { kind: "js", name: element.name, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  return {
    schemaVersion: "2.1.0",
    readme: "README.md",
    modules: [{ kind: "javascript-module", path: declaration.module, declarations: [element], exports }],
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(manifestFile, `${JSON.stringify(manifest(), null, 2)}\n`);
}
