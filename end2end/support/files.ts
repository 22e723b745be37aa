// Builds small WADs, zips and demos, and hands them to a page.

import { crc32, deflateRawSync } from "node:zlib";
import type { Locator } from "@playwright/test";

export type Lump = [name: string, data: Buffer];
export type Files = Record<string, Buffer>;

export const words = (...numbers: number[]) => Buffer.from(Int16Array.from(numbers).buffer);
const longs = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer);
export const names = (...names: string[]) => Buffer.from(names.map((name) => name.padEnd(8, "\0")).join(""));

export function wad(...lumps: Lump[]): Buffer {
  let offset = 12;
  const directory = lumps.map(([name, data]) => {
    offset += data.length;
    return Buffer.concat([longs(offset - data.length, data.length), names(name)]);
  });
  const header = [Buffer.from("PWAD"), longs(lumps.length, offset)];
  return Buffer.concat([...header, ...lumps.map(([, data]) => data), ...directory]);
}

export interface Room {
  /** Player 1 starts here, facing east. Player 2 stands 100 units to the north. */
  x?: number;
  /** The east wall's special. By default it is the exit switch. */
  special?: number;
  /** The number of a sidedef to use. One that does not exist breaks the map. */
  side?: number;
}

/** A square from 0 to 1024, without nodes or blockmap. */
export function room(marker: string, { x = 128, special = 11, side = 0 }: Room = {}): Lump[] {
  const lines = [0, 1, 2, 3].flatMap((from) => [
    from,
    (from + 1) % 4,
    1,
    from === 2 ? special : 0,
    0,
    side,
    -1,
  ]);
  return [
    [marker, Buffer.alloc(0)],
    ["THINGS", words(x, 512, 0, 1, 7, x, 612, 0, 2, 7)],
    ["LINEDEFS", words(...lines)],
    ["SIDEDEFS", Buffer.concat([words(0, 0), names("-", "-", "STARTAN3"), words(0)])],
    ["VERTEXES", words(0, 0, 0, 1024, 1024, 1024, 1024, 0)],
    ["SECTORS", Buffer.concat([words(0, 128), names("FLOOR4_8", "CEIL3_5"), words(192, 0, 0)])],
  ];
}

/** One black pixel. */
export const picture = Buffer.concat([words(1, 1, 0, 0), longs(12), Buffer.from([0, 1, 0, 0, 0, 255])]);

export function zip(files: Files): Buffer {
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [name, data] of Object.entries(files)) {
    const path = Buffer.from(name);
    const packed = deflateRawSync(data);
    const sizes = longs(crc32(data), packed.length, data.length);
    const fields = Buffer.concat([words(20, 0, 8, 0, 33), sizes, words(path.length, 0)]);
    const place = [words(0, 0, 0), longs(0, body.length)];
    directory = Buffer.concat([directory, longs(0x02014b50), words(20), fields, ...place, path]);
    body = Buffer.concat([body, longs(0x04034b50), fields, path, packed]);
  }
  const count = Object.keys(files).length;
  const end = [longs(0x06054b50), words(0, 0, count, count), longs(directory.length, body.length), words(0)];
  return Buffer.concat([body, directory, ...end]);
}

/** On the first map. `command` gives forward, sideways, turn and buttons. */
export function demo(tics: number, command: (tic: number) => number[], players = 1): Buffer {
  const header = [109, 2, 1, 1, 0, 0, 0, 0, 0, 1, Number(players > 1), 0, 0];
  const commands = Array.from({ length: tics * players }, (_, index) => command(Math.floor(index / players)));
  return Buffer.from([...header, ...commands.flat(), 0x80]);
}

/** Drags files from outside the browser, as far as a page can tell. */
export async function drop(target: Locator, files: Files): Promise<void> {
  // Until the program has started, the target may not be there.
  await target.page().locator("#start-up").waitFor({ state: "hidden" });
  const plain = Object.entries(files).map(([name, data]) => ({ name, data: [...data] }));
  await target.evaluate((element, plain) => {
    const dataTransfer = new DataTransfer();
    for (const { name, data } of plain) dataTransfer.items.add(new File([Uint8Array.from(data)], name));
    for (const type of ["dragover", "drop"]) {
      element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    }
  }, plain);
}

export async function pick(input: Locator, files: Files): Promise<void> {
  const mimeType = "application/octet-stream";
  await input.setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType })));
}
