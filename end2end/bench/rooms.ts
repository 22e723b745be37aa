// Games with several players: in the browser, and on the server under load.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { Lobby } from "../support/lobby.js";
import { tool } from "../support/tool.js";
import { type BenchBrowser, freedoom, playing } from "./browser.js";
import { figure, median, type Row } from "./table.js";

const bots = process.env.BOTS_PATH ?? "";
/** ROOMS_SCALE=0.1 tries the benchmark out with a tenth of the rooms, spectators and minutes. */
const scaled = (count: number) => Math.ceil(count * Number(process.env.ROOMS_SCALE ?? 1));
const ROUND_TRIP_MS = 150;
const SECONDS = 20;
const LEVEL = "iwad=freedoom1.wad&map=E1M1&nomonsters=1";

/** A program, and the lines that it prints. */
class Program {
  readonly process: ChildProcess;
  private readonly lines: AsyncIterator<string>;

  constructor(path: string, ...parameters: (string | number)[]) {
    const child = spawn(path, parameters.map(String), { stdio: ["ignore", "pipe", "inherit"] });
    this.process = child;
    this.lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  }

  async line(): Promise<string> {
    const { value, done } = await this.lines.next();
    if (done) throw new Error(`${this.process.spawnfile} has stopped`);
    return value;
  }

  /** Its seconds of CPU so far, and the most megabytes that it has held. Only Linux tells them. */
  usage(): { seconds: number; megabytes: number } {
    if (process.platform !== "linux") return { seconds: Number.NaN, megabytes: Number.NaN };
    const read = (file: string) => readFileSync(`/proc/${this.process.pid}/${file}`, "utf8");
    const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13).map(Number);
    return {
      seconds: (user + system) / 100,
      megabytes: Number(read("status").match(/VmHWM:\s*(\d+)/)?.[1]) / 1024,
    };
  }
}

async function startServer(): Promise<[Program, URL]> {
  const server = new Program(tool, "serve", "--port", 0, "--room-origin", "*", "--log", "warn");
  return [server, new URL((await server.line()).split(" ").at(-1) ?? "")];
}

/** A way to a port on loopback that takes half the round trip in each direction. */
async function delayed(port: number): Promise<Server> {
  const pass = (from: Socket, to: Socket) => {
    from.setNoDelay();
    from.on("data", (data) => setTimeout(() => to.write(data), ROUND_TRIP_MS / 2));
    from.on("close", () => to.destroy());
    from.on("error", () => to.destroy());
  };
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    pass(client, server);
    pass(server, client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

const roomsAt = (address: string) => ({ "room-server.txt": Buffer.from(address) });

/** The mean number of frames from a key to the first frame that has turned the player. Runs in the page. */
async function framesToShowKey(): Promise<number> {
  const root = document.querySelector<HTMLElement>(".doom") as HTMLElement;
  const angle = () => root.style.getPropertyValue("--player-angle");
  const key = (type: string) =>
    root.dispatchEvent(new KeyboardEvent(type, { code: "ArrowLeft", key: "ArrowLeft", bubbles: true }));
  const PRESSES = 20;
  let frames = 0;
  for (let press = 0; press < PRESSES; press++) {
    await new Promise((resume) => setTimeout(resume, 400 + press * 7));
    const before = angle();
    key("keydown");
    for (; angle() === before; frames++) await new Promise(requestAnimationFrame);
    key("keyup");
  }
  return frames / PRESSES;
}

/** How many tics a second a player runs in time. */
async function ticsPerSecond(page: Page): Promise<number> {
  let tics = 0;
  const COMMANDS = 8;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  // He sends a message for each. Its second byte says its kind.
  session.on("Network.webSocketFrameSent", ({ response }) => {
    tics += Number(Buffer.from(response.payloadData, "base64")[1] === COMMANDS);
  });
  await page.waitForTimeout(SECONDS * 1000);
  return Math.round(tics / SECONDS);
}

export async function* friends(browser: BenchBrowser): AsyncGenerator<Row> {
  const alone = await browser.play(LEVEL, {}, (page) => page.evaluate(framesToShowKey));
  const [server, address] = await startServer();
  const proxy = await delayed(Number(address.port));
  const files = roomsAt(`ws://127.0.0.1:${(proxy.address() as AddressInfo).port}/rooms/`);
  const inLobby = { files, ready: '.doom[data-state="lobby"]' };
  try {
    yield* await browser.play(`${LEVEL}#room=new`, inLobby, (host) =>
      browser.play(host.url().split("?")[1], inLobby, async (guest) => {
        await new Lobby(host).startWith(new Lobby(guest));
        for (const page of [host, guest]) await page.waitForSelector(playing);
        await host.waitForTimeout(3000);
        await guest.keyboard.down("ArrowRight");
        const together = await host.evaluate(framesToShowKey);
        const rates = await Promise.all([host, guest].map(ticsPerSecond));
        const work = `Two players, ${ROUND_TRIP_MS} ms round trip`;
        return [
          figure(work, "Frames until a key shows", together),
          figure("", "More than alone", together - alone, { most: 2 }),
          figure("", "Tics a second, the slower", Math.min(...rates), { least: 35 }),
        ];
      }),
    );
  } finally {
    proxy.close();
    server.process.kill();
  }
}

export async function* server(): AsyncGenerator<Row> {
  for (const [work, rooms, spectators] of [
    [`Server, ${scaled(200)} rooms of four bots`, scaled(200), 0],
    [`Server, ${scaled(500)} spectators in one room`, 1, scaled(500)],
  ] as const) {
    const [server, address] = await startServer();
    const crowd = new Program(bots, "crowd", address.host, rooms, spectators, SECONDS);
    try {
      await crowd.line();
      const before = server.usage();
      const { p99Ms, percentLate, ticsPerSecond } = JSON.parse(await crowd.line());
      const { seconds, megabytes } = server.usage();
      yield figure(work, "Tics a second, the slowest", Math.round(ticsPerSecond), { least: 35 });
      yield figure("", "CPU, % of a core", ((seconds - before.seconds) * 100) / SECONDS);
      yield figure("", "Memory, MB", megabytes);
      yield figure("", "Delay of a tic, 99th percentile, ms", p99Ms);
      yield figure("", "Commands that came too late, %", percentLate);
    } finally {
      for (const program of [crowd, server]) program.process.kill();
    }
  }
}

export async function* spectator(browser: BenchBrowser): AsyncGenerator<Row> {
  const match = new Program(bots, "long-match", `${freedoom}/freedoom2.wad`, scaled(20));
  try {
    const [address, invite] = (await match.line()).split(" ");
    const times: number[] = [];
    // The join is slowest just before the next snapshot, so the tries are spread over the time between two.
    for (let round = 0; round < 3; round++) {
      await new Promise((resume) => setTimeout(resume, 8000));
      const ready = `${playing}:has([aria-label="Live"][aria-pressed="true"]):not(:has-text("Catching up"))`;
      const options = { files: roomsAt(address), ready };
      times.push(
        await browser.play(`iwad=freedoom2.wad#room=${invite}`, options, (page) =>
          page.evaluate(() => performance.now()),
        ),
      );
    }
    yield figure(
      `A spectator opens a match of ${scaled(20)} minutes`,
      "Seconds, median",
      median(times) / 1000,
    );
    yield figure("", "Seconds, slowest", Math.max(...times) / 1000, { most: 5 });
  } finally {
    match.process.kill();
  }
}
