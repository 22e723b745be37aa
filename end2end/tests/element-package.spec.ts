import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, createServer } from "vite";
import { elementSite } from "../support/element";
import { expect, type Game, test } from "../support/game";
import { serve } from "../support/server";
import { expectWorkletMusic, installTaps } from "../support/sound";

const own = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
let project: string;
const run = (program: string, ...parameters: string[]) =>
  execFileSync(program, parameters, { cwd: project, encoding: "utf8" }).trim();

// The project is outside the checkout. It installs the package, and borrows the pinned React so as to need no network.
test.beforeAll(() => {
  project = realpathSync(mkdtempSync(join(tmpdir(), "react-host-")));
  cpSync(own("react-host"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  const archive = run("npm", "pack", "--silent", join(elementSite, "element"));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);
  for (const name of ["react", "react-dom", "@types"]) {
    symlinkSync(own(`node_modules/${name}`), join(project, "node_modules", name));
  }
  mkdirSync(join(project, "public"));
  cpSync(join(elementSite, "packs"), join(project, "public/packs"), { recursive: true, dereference: true });
});
test.afterAll(() => rmSync(project, { recursive: true }));
test.use({ viewport: { width: 400, height: 400 } });
test.beforeEach(({ page }) => page.addInitScript(installTaps, {}));

/** Uses the host's buttons, which change an attribute, call a method and take the element away. */
async function steer(game: Game): Promise<void> {
  const press = (name: string) => game.page.getByRole("button", { name, exact: true }).click();
  await game.expectState("playing");
  await expect(game.status("health")).toHaveCount(0);
  const { angle } = await game.place();
  await press("Turn");
  await expect.poll(async () => Math.cos((await game.place()).angle - angle)).toBeCloseTo(0, 1);
  await game.root.press("KeyQ");
  await expectWorkletMusic(game.page);
  await press("Next map");
  await expect(game.root).toHaveAttribute("data-map", "E1M2");
  await press("Hide");
  await expect(game.root).toHaveCount(0);
}

test("its types check, and a server can import it", () => {
  expect(run(own("node_modules/.bin/tsc"))).toBe("");
  expect(
    run("node", "--input-type=module", "-e", 'console.log((await import("leptos-doom")).LeptosDoom.name)'),
  ).toBe("LeptosDoom");
});

test("it plays in React 19 under Vite's development server", async ({ game, page }) => {
  const server = await createServer({
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.getByText("Started E1M1")).toBeVisible();
    await steer(game);
  } finally {
    await server.close();
  }
});

test("it plays in React 18 as Vite builds it", async ({ game, page }) => {
  const alias = { react: own("node_modules/react-18"), "react-dom": own("node_modules/react-dom-18") };
  await build({ root: project, logLevel: "error", resolve: { alias } });
  const server = await serve(join(project, "dist"));
  try {
    await page.goto(server.url);
    await expect(page.getByRole("heading")).toContainText("React 18");
    await steer(game);
  } finally {
    server.stop();
  }
});
