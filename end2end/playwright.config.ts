import { defineConfig } from "@playwright/test";
import { distFolder } from "./support/server";
import { tool } from "./support/tool";

const port = process.env.PORT ?? "8081";
// SITE_URL tests a site that is already being served.
const baseURL = process.env.SITE_URL ?? `http://127.0.0.1:${port}/`;

/** The files whose tests look at still pictures, files and pages, and do not steer a running game. */
const stillFiles =
  /\/(dev-page|exported-page|fuzz|hosting|light|model-page|network|offline|start-up|view-pictures|workshop-levels)\.spec/;

const disabledFeatures = [
  // Chromium renders its address bar's pop-ups for each new window, which costs a test over a second of CPU.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Playwright turns these off itself, but only the last such flag counts.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

export default defineConfig({
  testDir: "tests",
  // Two browsers that play in real time would starve each other, so the second takes only the still files.
  workers: 2,
  projects: [
    { name: "running", testIgnore: stillFiles, workers: 1 },
    { name: "still", testMatch: stillFiles, workers: 1 },
  ],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  reporter: "list",
  use: {
    baseURL,
    // A worker would answer requests before a test could, and would download the whole site in each test.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-quic", `--disable-features=${disabledFeatures}`],
    },
  },
  webServer: process.env.SITE_URL
    ? undefined
    : { command: `"${tool}" serve "${distFolder}" --port ${port}`, url: baseURL },
});
