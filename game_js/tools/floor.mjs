// Usage: floor.mjs SITE_DIR ENTRY. Prints what a built game uses that the oldest supported browsers lack.
// With --missing, prints those browsers' missing globals and members as JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { missingAtTheFloor } from "./floor/interfaces.mjs";
import { checkSite } from "./floor/site.mjs";

const [folder, entry] = process.argv.slice(2);

if (folder === "--missing") {
  console.log(JSON.stringify(missingAtTheFloor()));
} else {
  const { files } = JSON.parse(readFileSync(join(folder, "version.json"), "utf8"));
  for (const fault of await checkSite(folder, Object.keys(files), entry)) console.log(fault);
}
