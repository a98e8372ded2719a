import { defineConfig } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";

const port = Number(process.env.E2E_PORT ?? 4719);

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: launchOptions(),
  },
  webServer: {
    command: `node bin/kyaml-playground.js --port ${port} --no-open`,
    cwd: "..",
    port,
  },
});
