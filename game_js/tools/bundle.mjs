// Usage: bundle.mjs ENTRY OUT_DIR. Writes bundle.js, bundle.css if any, and licences.json.
// The generated data stays outside, as `gameData`, so that a changed string or number needs no bundling.
import { resolve } from "node:path";
import { build } from "vite";

const [entry, outDir] = process.argv.slice(2);
const root = resolve(import.meta.dirname, "..");

try {
  await build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    base: "./",
    build: {
      outDir,
      emptyOutDir: false,
      target: ["es2022", "safari15"],
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      license: { fileName: "licences.json" },
      rolldownOptions: {
        input: resolve(root, entry),
        external: ["#data"],
        // A module script would need CORS headers inside a sandboxed iframe; a classic one does not.
        output: {
          format: "iife",
          globals: { "#data": "gameData" },
          entryFileNames: "bundle.js",
          assetFileNames: "bundle[extname]",
        },
      },
    },
  });
} catch (error) {
  console.error(error.message.replace(/^\s+at .*\n?/gm, ""));
  process.exit(1);
}
