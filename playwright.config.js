import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/browser.js";

const port = 8417;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-results",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    // The site is served from a sub-path, as a static host may serve it.
    baseURL: `http://127.0.0.1:${port}/site/`,
    viewport: { width: 1280, height: 800 },
    launchOptions: chromiumOptions,
  },
  webServer: { command: `node scripts/serve.js build/web ${port}`, port },
});
