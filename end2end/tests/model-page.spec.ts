import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { drop, zip } from "../support/files";
import { tool } from "../support/tool";

type Point = [number, number, number];
type Pixel = [number, number];

interface Model {
  vertices: Point[];
  /** The indices of each face's vertices, counted from 0. */
  faces: number[][];
}

const root = fileURLToPath(new URL("../..", import.meta.url));
const range = (count: number) => [...Array(count).keys()];

/** An outline in the XY plane, anticlockwise, drawn out along Z. */
function prism(outline: Pixel[], depth: number): Model {
  const n = outline.length;
  const sides = range(n).map((i) => [i, (i + 1) % n, ((i + 1) % n) + n, i + n]);
  return {
    vertices: [0, depth].flatMap((z) => outline.map(([x, y]): Point => [x, y, z])),
    faces: [range(n).reverse(), range(n).map((i) => i + n), ...sides],
  };
}

function ring(around: number, across: number): Model {
  const cells = range(around).flatMap((i) => range(across).map((j) => [i, j]));
  const at = (i: number, j: number) => (i % around) * across + (j % across);
  return {
    vertices: cells.map(([i, j]) => {
      const a = (2 * Math.PI * i) / around;
      const b = (2 * Math.PI * j) / across;
      return [(3 + Math.cos(b)) * Math.cos(a), (3 + Math.cos(b)) * Math.sin(a), Math.sin(b)];
    }),
    faces: cells.map(([i, j]) => [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)]),
  };
}

// biome-ignore format: coordinates read best in a row
const [step, wedge, box] = [
  prism([[0, 0], [5, 0], [5, 1], [2, 1], [2, 3], [0, 3]], 2),
  prism([[100, 7], [100.004, 7.001], [100.001, 7.003]], 0.002),
  prism([[0, 0], [1, 0], [1, 1], [0, 1]], 1),
];
/** Enough faces to be drawn as flat layers. */
const torus = ring(24, 12);

function obj({ vertices, faces }: Model): string {
  const lines = faces.map((face) => `f ${face.map((index) => index + 1).join(" ")}`);
  return [...vertices.map((vertex) => `v ${vertex.join(" ")}`), ...lines, ""].join("\n");
}

function convert(text: string, ...flags: string[]) {
  const [input, output] = ["in.obj", "out.html"].map((name) => test.info().outputPath(name));
  writeFileSync(input, text);
  const { status, stderr } = spawnSync(tool, ["model", input, "-o", output, ...flags], { encoding: "utf8" });
  return { status, stderr, output };
}

async function show(page: Page, text: string, ...flags: string[]) {
  const { status, stderr, output } = convert(text, ...flags);
  expect(status, stderr).toBe(0);
  await page.goto(pathToFileURL(output).href);
}

/** The vertices in the stage's space, with Y down, as docs/models.md and the stage's style sheet say. */
function viewerVertices({ vertices }: Model, degrees: number): Point[] {
  const axes = range(3).map((axis) => vertices.map((vertex) => vertex[axis]));
  const centre = axes.map((values) => (Math.min(...values) + Math.max(...values)) / 2);
  const centred = vertices.map((vertex) => vertex.map((value, axis) => value - centre[axis]));
  const scale = 280 / Math.max(...centred.map((vertex) => Math.hypot(...vertex)));
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180) * scale);
  return centred.map(([x, y, z]) => [x * cos + z * sin, -y * scale, z * cos - x * sin]);
}

function project([x, y, z]: Point): Pixel {
  const nearness = 1600 / (1600 - z);
  return [320 + x * nearness, 320 + ((y + 580) * nearness - 580) * 0.94];
}

/** Where the browser puts a marker at each corner of each face's outline. */
function measureCorners(page: Page): Promise<Pixel[][]> {
  const faces = page.locator(".doom-model-stage").first().locator(".face");
  return faces.evaluateAll((faces) =>
    faces.map((face) => {
      const stage = face.closest(".doom-model-stage").getBoundingClientRect();
      const clip = getComputedStyle(face).clipPath + getComputedStyle(face, "::before").clipPath;
      const points = clip.match(/polygon\((.*)\)/)?.[1] ?? "0 0,100% 0,100% 100%,0 100%";
      return points.split(",").map((point): Pixel => {
        const [left, top] = point.trim().split(" ");
        const marker = face.appendChild(document.createElement("i"));
        marker.style.cssText = `position: absolute; left: ${left}; top: ${top}`;
        const { x, y } = marker.getBoundingClientRect();
        marker.remove();
        return [x - stage.x, y - stage.y].map((length) => (length * 640) / stage.width) as Pixel;
      });
    }),
  );
}

async function expectCornersOnVertices(page: Page, model: Model, degrees = -30) {
  const projected = viewerVertices(model, degrees).map(project);
  const measured = await measureCorners(page);
  const gap = (from: Pixel[], to: Pixel[]) =>
    Math.max(...from.map((a) => Math.min(...to.map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])))));
  expect(measured).toHaveLength(model.faces.length);
  const gaps = model.faces.map((face, index) => {
    const vertices = face.map((vertex) => projected[vertex]);
    return Math.max(gap(vertices, measured[index]), gap(measured[index], vertices));
  });
  // Faces reach up to 1.5 pixels past a corner, to close the cracks.
  expect(Math.max(...gaps)).toBeLessThan(2);
}

/** The colours of a screenshot at these points. */
async function coloursAt(page: Page, points: Pixel[]): Promise<number[][]> {
  const url = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  const read = async ({ url, points }: { url: string; points: Pixel[] }) => {
    const picture = await createImageBitmap(await (await fetch(url)).blob());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    if (!context) throw new Error("no 2D context");
    context.drawImage(picture, 0, 0);
    return points.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]);
  };
  return page.evaluate(read, { url, points });
}

const mean = (points: Point[]) =>
  range(3).map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length) as Point;

async function turnTo(page: Page, degrees: number) {
  await page.evaluate(
    (time) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
      }
    },
    ((degrees + 30) / 360) * 24_000,
  );
}

test.use({ viewport: { width: 640, height: 640 }, reducedMotion: "reduce" });
// The first test compiles the command.
test.setTimeout(600_000);

for (const [name, model] of Object.entries({
  "a concave step": step,
  "a tiny wedge": wedge,
  "a torus": torus,
})) {
  test(`the corners of ${name} land on its vertices, standing and turning`, async ({ page }) => {
    await show(page, obj(model));
    expect(await page.evaluate(() => document.getAnimations().length + document.scripts.length)).toBe(0);
    await expectCornersOnVertices(page, model);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await turnTo(page, 110);
    await expectCornersOnVertices(page, model, 110);
  });
}

test("a file with Z up, cut into triangles, gives the same faces", async ({ page }) => {
  const vertices = box.vertices.map(([x, y, z]): Point => [x, -z, y]);
  const faces = box.faces.flatMap(([a, b, c, d]) => [
    [a, b, c],
    [a, c, d],
  ]);
  await show(page, obj({ vertices, faces }), "--up", "z");
  await expectCornersOnVertices(page, box);
});

test("the near side of a ring hides the far side all the way round", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await show(page, obj(torus));
  for (const degrees of [79, 101, 262]) {
    await turnTo(page, degrees);
    const vertices = viewerVertices(torus, degrees);
    const centres = torus.faces.map((face, index) => ({ index, at: mean(face.map((v) => vertices[v])) }));
    const nearest = centres.sort((a, b) => b.at[2] - a.at[2]).slice(0, 12);
    const onTop = await page.evaluate(
      (points) => {
        const faces = [...document.querySelectorAll(".face")];
        // A face's box is larger than its outline.
        document.head.insertAdjacentHTML(
          "beforeend",
          "<style>.face { pointer-events: none } .face::before { pointer-events: auto }</style>",
        );
        return points.map(([x, y]) => faces.indexOf(document.elementFromPoint(x, y) as Element));
      },
      nearest.map(({ at }) => project(at)),
    );
    expect(onTop).toEqual(nearest.map(({ index }) => index));
  }
});

test("no background shows between faces", async ({ page }) => {
  await show(page, obj(box));
  await page.addStyleTag({ content: "body { background: red }" });
  const vertices = viewerVertices(box, -30);
  // Along the three edges that meet at the nearest corner.
  const points = [2, 5, 7].flatMap((end) =>
    range(90).map((i) =>
      project(vertices[6].map((v, axis) => v + ((vertices[end][axis] - v) * i) / 100) as Point),
    ),
  );
  const redness = (await coloursAt(page, points)).map(([red, green]) => red - green);
  expect(Math.max(...redness)).toBeLessThan(24);
});

/** Writes a picture of two by two pixels, from the top left. */
async function writePicture(page: Page, name: string, pixels: number[][]) {
  const type = name.endsWith(".jpg") ? "image/jpeg" : "image/png";
  const draw = ({ pixels, type }: { pixels: number[][]; type: string }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.flat()), 2), 0, 0);
    return canvas.toDataURL(type, 1).split(",")[1];
  };
  writeFileSync(test.info().outputPath(name), await page.evaluate(draw, { pixels, type }), "base64");
}

// biome-ignore format: colours read best in a row
const [red, green, blue, white, black, clear] = [
  [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 255, 255], [0, 0, 0, 255], [0, 0, 0, 0],
];

// Each quarter's red, green and blue, anticlockwise from the bottom left, over a magenta page.
for (const [name, statements, expected] of [
  ["a texture with its holes", "map_Kd four.png", "001 101 010 100"],
  ["a TGA texture with its holes", "map_Kd four.tga", "001 101 010 100"],
  ["a texture with a grey mask too", "map_Kd four.png\nmap_d grey.png", "001 101 010 101"],
  ["a colour with a JPEG mask", "Kd 0 1 0\nmap_d grey.jpg", "010 010 010 101"],
  ["a colour with a mask's alpha", "Kd 0 1 0\nmap_d four.png", "010 101 010 010"],
]) {
  test(`${name} is embedded the right way round`, async ({ page }) => {
    await writePicture(page, "four.png", [red, green, blue, clear]);
    for (const name of ["grey.png", "grey.jpg"]) await writePicture(page, name, [black, white, white, white]);
    const header = [0, 0, 2, ...Array(9).fill(0), 2, 0, 2, 0, 32, 8];
    const fromBottom = [blue, clear, red, green].flatMap(([r, g, b, a]) => [b, g, r, a]);
    writeFileSync(test.info().outputPath("four.tga"), Buffer.from([...header, ...fromBottom]));
    writeFileSync(test.info().outputPath("in.mtl"), `newmtl four\n${statements}`);
    const sheet: Model = { vertices: box.vertices.slice(0, 4), faces: [] };
    await show(
      page,
      `mtllib in.mtl\nusemtl four\n${obj(sheet)}vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4`,
    );
    await page.addStyleTag({ content: "body { background: magenta }" });

    const quarters = viewerVertices(sheet, -30).map((corner) => project(mean([corner, [0, 0, 0]])));
    const colours = (await coloursAt(page, quarters)).map((rgb) =>
      rgb.slice(0, 3).map((c) => Number(c > 100)),
    );
    expect(colours.map((bits) => bits.join("")).join(" ")).toBe(expected);
  });
}

test("fragments share a page without touching it or each other", async ({ page }) => {
  const name = `</style><script>document.title = "ran"</script>`;
  const fragments = ["1 0 0", "0 0 1"].map((colour) => {
    writeFileSync(test.info().outputPath("in.mtl"), `newmtl ${name}\nKd ${colour}`);
    return readFileSync(convert(`mtllib in.mtl\nusemtl ${name}\n${obj(box)}`, "--fragment").output, "utf8");
  });
  await page.setContent(`<p class="face">:-)</p><div style="width: 320px">${fragments.join("")}</div>`);

  const faces = page.locator(".doom-model .face");
  await expect(faces.first()).toHaveCSS("background-color", "rgb(255, 0, 0)");
  await expect(faces.last()).toHaveCSS("background-color", "rgb(0, 0, 255)");
  await expect(page.locator("p.face")).toHaveCSS("position", "static");
  await expect(page.locator(".doom-model-view").first()).toHaveCSS("scale", "0.5");
  await expect(page.locator("script")).toHaveCount(0);
});

test("the command explains a broken file, and counts degenerate faces", () => {
  const broken = convert("v 0 0 0\nf 1 2 3");
  expect(broken.status).not.toBe(0);
  expect(broken.stderr).toContain("in.obj:2: the face uses vertex 2, but the file has 1");
  expect(existsSync(broken.output)).toBe(false);
  expect(convert(`${obj(box)}f 1 1 2\nf 1 2`).stderr).toContain("skipped 2 degenerate faces");
});

test.describe("/models", () => {
  test.use({ viewport: { width: 1280, height: 1000 } });

  async function open(page: Page) {
    await page.goto("models/");
    await expect(page.getByRole("img", { name: "house" })).toBeVisible();
  }

  test("a dropped model is shown, turns with a drag, and downloads as the command's page", async ({
    page,
  }) => {
    await open(page);
    await drop(page.locator("h1"), { "in.obj": Buffer.from(obj(step)) });
    const stage = page.getByRole("img", { name: "in", exact: true });
    await stage.hover();
    await expectCornersOnVertices(page, step);
    const { x, y } = await stage.boundingBox();
    await page.mouse.move(x + 50, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + 330, y + 50);
    await page.mouse.up();
    await expectCornersOnVertices(page, step, 110);

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download the page" }).click();
    // A class is named after a hash, which depends on the size of a word.
    const read = (path: string) => readFileSync(path, "utf8").replace(/doom-model-[0-9a-f]{8}/g, "");
    expect(read(await (await download).path())).toBe(read(convert(obj(step)).output));
  });

  test("a library may come later, and a broken file gets its cause", async ({ page }) => {
    await open(page);
    await drop(page.locator("h1"), { "Box.OBJ": Buffer.from(`mtllib box.mtl\nusemtl red\n${obj(box)}`) });
    await expect(page.getByRole("status")).toContainText("box.mtl");
    await drop(page.locator("h1"), { "box.mtl": Buffer.from("newmtl red\nKd 1 0 0") });
    await expect(page.locator(".face").first()).toHaveCSS("background-color", "rgb(255, 0, 0)");
    await drop(page.locator("h1"), { "<b>.obj": Buffer.from("v 0 0 0\nf 1 2 3") });
    await expect(page.getByRole("alert")).toContainText("<b>.obj:2: the face uses vertex 2");
    await expect(page.getByRole("img", { name: "Box" })).toBeVisible();
  });

  test("a library and a TGA texture may come later, in any letter case", async ({ page }) => {
    const sample = (name: string) => readFileSync(`${root}/crates/model/tests/model/samples/${name}`);
    await open(page);
    await drop(page.locator("h1"), { "tga.obj": sample("tga.obj"), "TGA.MTL": sample("tga.mtl") });
    await expect(page.getByRole("status")).toContainText("check.tga");
    await drop(page.locator("h1"), { "Check.TGA": sample("check.tga") });
    await expect(page.locator(".face").first()).toHaveCSS("background-image", /^url\("data:image\/png/);
    await expect(page.getByRole("status")).toHaveCount(0);
  });

  test("on a phone, a zip's model is on the first screen, and its HTML is copied to a blank page", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 390, height: 664 });
    await open(page);
    const files = {
      "step.obj": Buffer.from(`mtllib step.mtl\nusemtl red\n${obj(step)}`),
      "step.mtl": Buffer.from("newmtl red\nKd 1 0 0\nmap_Kd textures/cut.png"),
      "textures/cut.png": readFileSync(`${root}/crates/model/tests/model/samples/check.png`).subarray(0, 40),
    };
    const copy = page.getByRole("button", { name: "Copy" });
    await expect(page.getByRole("img", { name: "house" })).toBeInViewport({ ratio: 1 });
    await expect(copy).toBeInViewport({ ratio: 1 });
    await expect(page.locator("pre").first()).toBeInViewport({ ratio: 0.2 });
    await drop(page.locator("h1"), { "step.zip": zip(files) });
    await expect(page.getByRole("status")).toContainText('"textures/cut.png" is a damaged PNG');
    await expect(page.locator("pre").first()).toContainText('aria-label="step"');
    await copy.click();
    await expect(page.getByText("Copied")).toBeVisible();

    const html = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.setContent(html);
    await expectCornersOnVertices(page, step);
    const { x, y, width, height } = await page.getByRole("img", { name: "step" }).boundingBox();
    const [[red, green]] = await coloursAt(page, [[x + width * 0.4, y + height * 0.55]]);
    expect([red > 100, green < 30]).toEqual([true, true]);
  });

  test("primitives follow their signals as one assembly", async ({ page }) => {
    await open(page);
    const faces = page.getByRole("img", { name: "A tower" }).locator(".face");
    await expect(faces).toHaveCount(6 + 12 + 38 + 1);
    const slenderness = () =>
      faces
        .and(page.locator(".doom-brick"))
        .first()
        .evaluate((face) => face.offsetHeight / face.offsetWidth);
    const before = await slenderness();
    await page.getByRole("slider").fill("32");
    await expect.poll(slenderness).toBeCloseTo(before / 2, 0);
  });
});
