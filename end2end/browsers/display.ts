import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Screenshot } from "../support/screenshots";

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const SCREEN: Area = { x: 0, y: 0, width: 1024, height: 768 };

/**
 * An X server with no monitor, and the programs that run on it.
 *
 * Pictures are read from its screen, since a driver's own screenshots are painted without the compositor,
 * and WebKit's then ignore 3D transforms.
 */
export class Display {
  /** A home for the programs, which is removed with the display. */
  readonly folder = mkdtempSync(join(tmpdir(), "leptos-doom-"));
  private readonly programs: ChildProcess[] = [];
  private name = "";

  async start(): Promise<void> {
    const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`, "-fbdir", this.folder];
    const server = spawn("Xvfb", [...screen, "-displayfd", "1", "-nolisten", "tcp", "-nocursor"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.programs.push(server);
    await once(server, "spawn");
    const [number] = await once(server.stdout, "data");
    this.name = `:${Number.parseInt(number, 10)}`;
  }

  async run(program: string, flags: string[], variables: Record<string, string> = {}): Promise<void> {
    const env = { PATH: process.env.PATH, HOME: this.folder, DISPLAY: this.name, ...variables };
    const child = spawn(program, flags, { env, stdio: "ignore" });
    this.programs.push(child);
    await once(child, "spawn");
  }

  /** Xvfb keeps its screen in a file in the XWD format: a header, a table of colours, and rows of BGRX. */
  read({ x, y, width, height }: Area): Screenshot {
    const file = readFileSync(join(this.folder, "Xvfb_screen0"));
    const [headerSize, rowSize, colours] = [0, 48, 76].map((offset) => file.readUInt32BE(offset));
    const data = new Uint8Array(4 * width * height);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const from = headerSize + 12 * colours + (y + row) * rowSize + 4 * (x + column);
        data.set([file[from + 2], file[from + 1], file[from], 255], 4 * (row * width + column));
      }
    }
    return { width, height, data };
  }

  async stop(): Promise<void> {
    for (const program of this.programs.reverse()) {
      if (program.kill()) await once(program, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
