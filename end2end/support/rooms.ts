import type { Page } from "@playwright/test";
import { type Lump, names, wad, words } from "./files";

const SIDE = 512;
const EXIT_SWITCH = 11;
const BARREL = 2035;

/** A map of one room. The player stands in the middle and faces west, where the whole wall is an exit switch. */
function room(map: string): Lump[] {
  const side = Buffer.concat([words(0, 0), names("-", "-", "SW1BRCOM"), words(0)]);
  const line = (index: number) => words(index, (index + 1) % 4, 1, index ? 0 : EXIT_SWITCH, 0, index, -1);
  return [
    [map, Buffer.alloc(0)],
    ["THINGS", words(SIDE / 2, SIDE / 2, 180, 1, 7, SIDE - 40, 40, 0, BARREL, 7)],
    ["LINEDEFS", Buffer.concat([0, 1, 2, 3].map(line))],
    ["SIDEDEFS", Buffer.concat([side, side, side, side])],
    ["VERTEXES", words(0, 0, 0, SIDE, SIDE, SIDE, SIDE, 0)],
    ["SECTORS", Buffer.concat([words(0, 128), names("FLOOR4_8", "CEIL3_5"), words(192, 0, 0)])],
  ];
}

/** Serves `rooms.wad`, in which each of these maps is one room. Returns a link's parameters for it. */
export const serveRooms = (page: Page, ...maps: string[]) => serveRoomsWith(page, maps, []);

/** The same, with more lumps after the maps. */
export async function serveRoomsWith(page: Page, maps: string[], more: Lump[]): Promise<string> {
  const body = wad(...maps.flatMap(room), ...more);
  await page.context().route(/\/rooms\.wad$/, (route) => route.fulfill({ body }));
  return `iwad=freedoom${maps[0].startsWith("E") ? 1 : 2}.wad&wad=rooms.wad`;
}
