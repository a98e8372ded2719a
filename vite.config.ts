import type { HtmlTagDescriptor, Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import * as descriptions from "./src/core/readers/descriptions.ts";
import { licenceNotices } from "./scripts/notices.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "connect-src 'none'",
  // CodeMirror writes its themes into a style element.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "frame-src 'none'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Link previews need the picture's full address, which only whoever hosts the page knows. */
const previewImage = process.env.SITE_URL
  ? `${process.env.SITE_URL.replace(/\/$/, "")}/preview.png`
  : "preview.png";

const meta = (attrs: Record<string, string>): HtmlTagDescriptor => ({
  tag: "meta",
  attrs,
  injectTo: "head",
});

/** For the built page only: the development server needs a socket. */
const headTags: Plugin = {
  name: "head-tags",
  apply: "build",
  transformIndexHtml: () => [
    {
      ...meta({ "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY }),
      injectTo: "head-prepend",
    },
    meta({ property: "og:image", content: previewImage }),
  ],
};

// The service worker is put together after the bundle, from these.
const notices = licenceNotices(
  ["core", "precaching", "routing", "strategies"].map((part) => `workbox-${part}`),
);

/** The page needs what the readers are called, and only the worker needs their code. */
const readerDescriptions: Plugin = {
  name: "reader-descriptions",
  apply: "build",
  load: (id) =>
    id.endsWith("/readers/descriptions.ts")
      ? Object.entries(descriptions)
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join("\n")
      : undefined,
};

/** Only the command's SARIF report has the rules' help, which would hold up the first result. */
const withoutRuleHelp: Plugin = {
  name: "without-rule-help",
  transform: {
    filter: { id: /\/core\/findings\// },
    handler: (code) => code.replace(/^(\s+help: )".*",$/gm, '$1"",'),
  },
};

export default defineConfig({
  base: "./",
  build: {
    // The polyfill calls fetch, which the policy forbids.
    modulePreload: { polyfill: false },
    // React and CodeMirror are both needed for the first view.
    chunkSizeWarningLimit: 700,
  },
  worker: {
    format: "es",
    plugins: () => [withoutRuleHelp, notices.collect],
    rolldownOptions: {
      output: {
        comments: false,
        // No chunk may import a worker's entry, which WebKit would run again.
        codeSplitting: {
          groups: [
            {
              name: "engine",
              test: (id) => !/\/(?:worker|sideWorker)\.ts$/.test(id),
              tags: ["$initial"],
            },
          ],
        },
      },
    },
  },
  plugins: [
    headTags,
    readerDescriptions,
    notices.collect,
    notices.emit,
    VitePWA({
      // src/ui/share/offline.ts registers the service worker once the first result is shown.
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Other pages may be hosted below this one.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  test: {
    include: ["src/**/*.test.ts", "e2e/reference/**/*.test.ts", "scripts/**/*.test.ts"],
    testTimeout: 60_000,
  },
});
