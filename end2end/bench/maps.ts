// Maps that only the benchmark needs.

import { type Lump, room, wad, words } from "../support/files.js";

const IMP = 3001;

/** A room with imps that all see the player, who has the health to outlast them. */
export function crowd(count: number): Buffer {
  const imps = Array.from({ length: count }, (_, n) => [
    440 + 56 * Math.floor(n / 20),
    37 + 50 * (n % 20),
    180,
    IMP,
    7,
  ]);
  const [marker, , ...rest] = room("MAP01");
  const patch = "Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 1000000\n";
  return wad(
    ["DEHACKED", Buffer.from(patch)],
    marker,
    ["THINGS", words(128, 512, 0, 1, 7, ...imps.flat())],
    ...rest,
  );
}

/** Copies of an IWAD's first map side by side, without nodes. The player starts in the first. */
export function tiled(iwad: Buffer, copies: number): Buffer {
  const lump = (name: string): Int16Array => {
    const entry = iwad.indexOf(name.padEnd(8, "\0"), iwad.readUInt32LE(8)) - 8;
    const start = iwad.readUInt32LE(entry);
    return new Int16Array(Uint8Array.from(iwad.subarray(start, start + iwad.readUInt32LE(entry + 4))).buffer);
  };
  const count = (name: string, width: number) => lump(name).length / width;
  const vertices = count("VERTEXES", 2);
  const sides = count("SIDEDEFS", 15);
  const sectors = count("SECTORS", 13);
  const moved = (value: number, axis: number, copy: number) => value + 5000 * [copy % 4, copy >> 2][axis];

  type Change = (value: number, field: number, copy: number) => number;
  const repeated = (name: string, width: number, change: Change): Lump => {
    const copy = (_: unknown, copy: number) =>
      lump(name).map((value, index) => change(value, index % width, copy));
    return [
      name,
      Buffer.concat(Array.from({ length: copies }, copy).map(({ buffer }) => Buffer.from(buffer))),
    ];
  };
  const thing: Change = (value, field, copy) => {
    const isSecondStart = field === 3 && value === 1 && copy > 0;
    return field < 2 ? moved(value, field, copy) : value + Number(isSecondStart);
  };
  const line: Change = (value, field, copy) =>
    value + (value < 0 ? 0 : copy * [vertices, vertices, 0, 0, 0, sides, sides][field]);
  return wad(
    ["E1M1", Buffer.alloc(0)],
    repeated("THINGS", 5, thing),
    repeated("LINEDEFS", 7, line),
    repeated("SIDEDEFS", 15, (value, field, copy) => value + (field === 14 ? copy * sectors : 0)),
    repeated("VERTEXES", 2, moved),
    repeated("SECTORS", 13, (value) => value),
  );
}
