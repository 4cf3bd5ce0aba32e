// Every script, style sheet and page of a built site, against the floor.
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { extname, join } from "node:path";
import { bundle } from "../bundling.mjs";
import { isAllowed } from "./allowed.mjs";
import { checkPage } from "./pages.mjs";
import { checkScript } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";
import { needs } from "./support.mjs";

/** Returns a line for each fault. The entry point is bundled again, for a map back to the sources. */
export async function checkSite(folder, names, entry) {
  const { output } = await bundle(entry, { write: false, sourcemap: "hidden" });
  const checks = {
    ".css": checkStyles,
    ".html": checkPage,
    ".js": (code) => checkScript(code, locator(code, output[0])),
  };
  const faults = names.flatMap((name) =>
    (checks[extname(name)]?.(readFileSync(join(folder, name), "utf8")) ?? [])
      .map((use) => ({ ...use, where: `${name}: ${use.where ?? ""}` }))
      .filter((use) => !isAllowed(use))
      .map((use) => `${use.where}: ${use.feature} (${needs(use.entry)})`),
  );
  return [...new Set(faults)];
}

function locator(shipped, { code, map }) {
  const start = shipped.indexOf(code);
  if (start < 0) return () => ({});
  const sources = new SourceMap(map);
  const lineStarts = [0, ...Array.from(code.matchAll(/\n/g), (match) => match.index + 1)];
  return (offset) => {
    if (offset < start || offset >= start + code.length) return {};
    const line = lineStarts.findLastIndex((lineStart) => lineStart <= offset - start);
    const { originalSource = "", originalLine } = sources.findEntry(line, offset - start - lineStarts[line]);
    const file = originalSource.replace(/^(\.\.\/)+/, "");
    return { file, where: `${file}:${originalLine + 1}` };
  };
}
