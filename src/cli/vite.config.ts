import { join } from "node:path";
import { defineConfig } from "vite";
import { licenceNotices } from "../../scripts/notices.ts";

const project = join(import.meta.dirname, "../..");
const notices = licenceNotices();

// Everything is bundled, so the package has no dependencies. Each command is a chunk of its own.
export default defineConfig({
  root: project,
  publicDir: false,
  plugins: [notices.collect, notices.emit],
  ssr: { noExternal: true },
  // The `node` build of the `yaml` package is CommonJS and reads process.env for every token.
  resolve: { alias: { yaml: join(project, "node_modules/yaml/browser/index.js") } },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "bin",
    target: "node20",
    reportCompressedSize: false,
    rolldownOptions: {
      output: { entryFileNames: "kyaml-playground.js", chunkFileNames: "[name].js" },
    },
  },
});
