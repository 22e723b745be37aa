// Takes the site's pictures from the site itself. scripts/pictures runs it.

import { writeFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";

interface Picture {
  file: string;
  size: [width: number, height: number];
  /** From 0 to 1. */
  quality: number;
  /** Brings the page to the state that is pictured. It may return an image to take in place of a screenshot. */
  prepare(page: Page): Promise<unknown>;
}

const PLAYING = '.doom[data-state="playing"]';
const FEATURE: Picture["size"] = [1120, 700];

const hide = (page: Page, selectors: string) =>
  page.addStyleTag({ content: `${selectors} { display: none !important }` });

/** Opens the front page, with its demo paused on the first frame. */
async function openHero(page: Page, hidden: string): Promise<void> {
  await page.addInitScript(() => {
    const watch = new MutationObserver(() => {
      const pause = document.querySelector<HTMLElement>(".hero-controls .pause");
      if (!pause) return;
      pause.click();
      watch.disconnect();
    });
    watch.observe(document, { childList: true, subtree: true });
  });
  await page.goto("./");
  await page.addStyleTag({ content: ":root { --header-height: 0px } .hero-game { transition: none }" });
  await hide(page, `.site-header, .hero-chip, .hero-controls, .take-over, ${hidden}`);
  await page.locator(".hero-game.live").waitFor();
}

function stillGame(query: string): Picture["prepare"] {
  return async (page) => {
    await page.goto(`play/?${query}&hud=0&still=1`);
    await page.locator(PLAYING).waitFor();
  };
}

async function openPage(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator("#start-up").waitFor({ state: "detached" });
  await hide(page, ".site-header, .site-footer");
  await page.addStyleTag({ content: ":root { --header-height: 0px }" });
}

const PICTURES: Picture[] = [
  {
    file: "hero.webp",
    size: [1728, 720],
    quality: 0.6,
    prepare: (page) => openHero(page, ".hero-text, .hero-picture::after"),
  },
  {
    file: "share.jpg",
    size: [1200, 630],
    quality: 0.8,
    prepare: (page) => openHero(page, ".hero-buttons, .hero-text .note"),
  },
  {
    file: "phase-1.webp",
    size: [800, 450],
    quality: 0.6,
    prepare: stillGame("iwad=freedoom1.wad&demo=DEMO1&tic=273"),
  },
  {
    file: "phase-2.webp",
    size: [800, 450],
    quality: 0.6,
    prepare: stillGame("iwad=freedoom2.wad&demo=DEMO2&tic=577"),
  },
  {
    file: "dead-end.webp",
    size: [1280, 720],
    quality: 0.5,
    prepare: stillGame("iwad=freedoom1.wad&demo=DEMO1&tic=19"),
  },
  {
    file: "wall.png",
    size: [640, 480],
    quality: 1,
    async prepare(page) {
      await stillGame("iwad=freedoom2.wad&map=MAP01")(page);
      const face = page.locator('doom-wall[data-line="113"] doom-face').first();
      const bytes = await face.evaluate(async (face) => {
        const url = face.outerHTML.match(/blob:[^&")]+/)?.[0] ?? "";
        return [...new Uint8Array(await (await fetch(url)).arrayBuffer())];
      });
      return Buffer.from(bytes);
    },
  },
  {
    file: "library.webp",
    size: FEATURE,
    quality: 0.75,
    async prepare(page) {
      await openPage(page, "library/");
      await page.getByLabel("Open files").setInputFiles(`${process.env.FREEDOOM_DIR}/freedoom2.wad`);
      await page.getByRole("article").waitFor();
      await page.addStyleTag({
        content: ".page { padding: 0 } .library > .entry { margin: 0; border: 0; padding: 2rem }",
      });
      await hide(page, ".library > :not(.entry), .import-messages");
      await page.evaluate(() => scrollTo(0, 0));
    },
  },
  {
    file: "workshop.webp",
    size: FEATURE,
    quality: 0.75,
    async prepare(page) {
      await openPage(page, "workshop/");
      await page.locator(PLAYING).waitFor();
    },
  },
  {
    file: "models.webp",
    size: FEATURE,
    quality: 0.75,
    async prepare(page) {
      await openPage(page, "models/");
      await hide(page, ".page-heading");
      await page.addStyleTag({ content: ".model { --stage-size: 39.5rem }" });
    },
  },
  {
    file: "embed.webp",
    size: FEATURE,
    quality: 0.7,
    async prepare(page) {
      await openPage(page, "embed/");
      await page.getByRole("link", { name: "Hero banner" }).click();
      await page.locator(`.company ${PLAYING}`).waitFor();
      await page.addStyleTag({
        content: ".exhibit .company { position: fixed; inset: 0; z-index: 99; border-radius: 0 }",
      });
    },
  },
];

/** A screenshot, in the format that the file's name gives. */
async function takeScreenshot(page: Page, { file, quality }: Picture): Promise<Buffer> {
  // The last images are decoded, and the last fades end.
  await page.waitForTimeout(1000);
  const png = (await page.screenshot()).toString("base64");
  const type = file.endsWith(".jpg") ? "image/jpeg" : "image/webp";
  const encoded = await page.evaluate(
    async ({ png, type, quality }) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const canvas = Object.assign(document.createElement("canvas"), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      return canvas.toDataURL(type, quality).split(",")[1];
    },
    { png, type, quality },
  );
  return Buffer.from(encoded, "base64");
}

const [folder, ...names] = process.argv.slice(2);
const nameOf = ({ file }: Picture) => file.split(".")[0];
const unknown = names.find((name) => !PICTURES.map(nameOf).includes(name));
if (unknown) throw new Error(`There is no picture called '${unknown}'. There are: ${PICTURES.map(nameOf)}`);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const picture of PICTURES.filter((picture) => names.length === 0 || names.includes(nameOf(picture)))) {
  const [width, height] = picture.size;
  const page = await browser.newPage({
    baseURL: process.env.SITE_URL,
    viewport: { width, height },
    serviceWorkers: "block",
  });
  const image = await picture.prepare(page);
  const bytes = image instanceof Buffer ? image : await takeScreenshot(page, picture);
  writeFileSync(`${folder}/${picture.file}`, bytes);
  console.log(`${picture.file}: ${Math.round(bytes.length / 1000)} kB`);
  await page.close();
}
await browser.close();
