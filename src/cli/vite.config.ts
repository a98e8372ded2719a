import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { licenceNotices } from "../../scripts/notices.ts";

const project = join(import.meta.dirname, "../..");
const notices = licenceNotices();

/** Node starts a CommonJS program sooner than a module, and only a script can have bytecode. */
const quickStart: Plugin = {
  name: "quick-start",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
  writeBundle() {
    execFileSync(process.execPath, ["--import=tsx", "scripts/bytecode.ts"], {
      cwd: project,
      stdio: "pipe",
    });
  },
};

// Everything is bundled, so the package has no dependencies.
export default defineConfig({
  root: project,
  publicDir: false,
  plugins: [notices.collect, notices.emit, quickStart],
  ssr: { noExternal: true },
  // The `node` build of the `yaml` package reads process.env for every token.
  resolve: { alias: { yaml: join(project, "node_modules/yaml/browser/index.js") } },
  build: {
    ssr: true,
    outDir: "bin",
    target: "node20",
    reportCompressedSize: false,
    rolldownOptions: {
      input: { "kyaml-playground": "src/cli/launch.ts", main: "src/cli/main.ts" },
      checks: { bundlerTimings: false },
      preserveEntrySignatures: "allow-extension",
      output: {
        format: "cjs",
        // Less source, at one byte a character, is read sooner.
        minify: true,
        charset: "ascii",
        exports: "named",
        dynamicImportInCjs: false,
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
      },
    },
  },
});
