// Usage: bundle.mjs ENTRY OUT_DIR. Writes bundle.js, bundle.css if any, and licences.json.
import { bundle } from "./bundling.mjs";

const [entry, outDir] = process.argv.slice(2);

try {
  await bundle(entry, { outDir });
} catch (error) {
  console.error(error.message.replace(/^\s+at .*\n?/gm, ""));
  process.exit(1);
}
