import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "8081";
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "tests",
  // The game runs in real time, and a second browser would starve it.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] },
  },
  webServer: {
    command: "../scripts/serve",
    env: { PORT: port },
    url: baseURL,
    // The first start compiles the server.
    timeout: 600_000,
  },
});
