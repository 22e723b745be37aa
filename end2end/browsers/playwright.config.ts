import { defineConfig } from "@playwright/test";
import base from "../playwright.config";
import type { Options } from "./fixtures";

export default defineConfig<object, Options>({
  ...base,
  testDir: ".",
  workers: 1,
  outputDir: "../test-results/browsers",
  projects: [
    { name: "Firefox", use: { engine: "firefox" } },
    { name: "WebKit", use: { engine: "webkit" } },
  ],
});
