// The generated data stays outside, as `gameData`, so that a changed string or number needs no bundling.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { alias } from "./aliases.mjs";
import { leanThree } from "./lean-three.mjs";

const root = resolve(import.meta.dirname, "..");
const LEAN_ENTRY = resolve(root, "src/monster-block/main.ts");

/** The oldest release of each browser that a game must run on. */
export const FLOOR = JSON.parse(readFileSync(resolve(root, "tools/floor/floor.json"), "utf8"));

/** Bundles an entry point as bundle.js, bundle.css if any, and licences.json. `options` are Vite's. */
export function bundle(entry, options) {
  return build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    base: "./",
    resolve: { alias },
    plugins: resolve(root, entry) === LEAN_ENTRY ? [leanThree] : [],
    build: {
      emptyOutDir: false,
      target: [`chrome${FLOOR.chrome}`, `safari${FLOOR.safari}`, `ios${FLOOR.safari}`],
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      license: { fileName: "licences.json" },
      rolldownOptions: {
        input: resolve(root, entry),
        external: [/^#data\b/],
        // A module script would need CORS headers inside a sandboxed iframe; a classic one does not.
        output: {
          format: "iife",
          globals: () => "gameData",
          entryFileNames: "bundle.js",
          assetFileNames: "bundle[extname]",
        },
      },
      ...options,
    },
  });
}
