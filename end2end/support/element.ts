import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Page, test } from "@playwright/test";
import { distFolder } from "./server";
import { tool } from "./tool";

/** The site that has the element. `ELEMENT_SITE` names another than dist/, such as that of `scripts/dev --element`. */
export const elementSite = process.env.ELEMENT_SITE ?? distFolder;

/** Serves two origins for a file's tests: the site, which any page may read, and a host's page. */
export function useElementSites() {
  let html = "";
  let stopSite = () => {};
  const host = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  const sites = {
    url: "",
    /** The tag that loads the element from the site. */
    script: "",

    /** Opens a host's page with this body. */
    async open(page: Page, body: string): Promise<void> {
      html = `<!doctype html><meta charset="utf-8"><title>A host</title>${body}`;
      await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/`);
    },

    /** What `leptos-doom stats --json` says of a run on a grid. */
    stats(demo: Uint8Array, grid: string): unknown {
      const folder = mkdtempSync(join(tmpdir(), "run-"));
      writeFileSync(join(folder, "run.lmp"), demo);
      writeFileSync(join(folder, "grid.txt"), grid);
      const iwad = `${process.env.FREEDOOM_DIR}/freedoom2.wad`;
      const options = ["--json", "--iwad", iwad, "--grid", "grid.txt", "run.lmp"];
      const json = execFileSync(tool, ["stats", ...options], { cwd: folder, encoding: "utf8" });
      rmSync(folder, { recursive: true });
      return JSON.parse(json);
    },
  };

  test.beforeAll(async () => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    const anyOrigin = ["--allow-origin", "*", "--room-origin", "*"];
    const site = spawn(tool, ["serve", elementSite, "--port", "0", ...anyOrigin]);
    stopSite = () => site.kill();
    const [line] = await once(createInterface(site.stdout), "line");
    sites.url = line.match(/http:\S+$/)[0];
    sites.script = `<script type="module" src="${sites.url}element/leptos-doom.js"></script>`;
  });
  test.afterAll(() => {
    stopSite();
    host.close();
  });
  return sites;
}
