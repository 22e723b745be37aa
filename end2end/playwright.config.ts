import { defineConfig } from "@playwright/test";
import { distFolder } from "./support/server";
import { tool } from "./support/tool";

const port = process.env.PORT ?? "8081";
// SITE_URL tests a site that is already being served.
const baseURL = process.env.SITE_URL ?? `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "tests",
  // The game runs in real time, and a second browser would starve it.
  workers: 1,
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
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] },
  },
  webServer: process.env.SITE_URL
    ? undefined
    : { command: `"${tool}" serve "${distFolder}" --port ${port}`, url: baseURL },
});
