// Biome must refuse each import that biome.jsonc forbids, also in games that do not exist yet.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";

const FORBIDDEN = [
  ["shared", "../chess/main"],
  ["shared", "#data"],
  ["shared/sound", "../../chess/sim/types"],
  ["shared/sound", "#data"],
  ["shared/a/b", "../../../chess/main"],
  ["chess", "../darts/main"],
  ["chess/ui", "../../darts/ui/hud"],
  ["chess/ui/input", "../../../darts/main"],
  ["chess/a/b/c", "../../../../darts/main"],
  ["chess/a/b/c/d", "../../../../../darts/main"],
  ["report", "../chess/main"],
  ["chess/sim", "three"],
  ["chess/sim", "three/addons/loaders/GLTFLoader.js"],
  ["chess/sim", "../render/world"],
  ["chess/sim", "../../shared/ui/dom"],
  ["chess/sim/bot", "three"],
  ["chess/sim/bot", "../../ui/hud"],
  ["chess/sim/bot", "../../../darts/sim/types"],
];
const ALLOWED = [
  ["shared/sound", "../calendar"],
  ["shared/render", "three"],
  ["chess", "../shared/ui/dom"],
  ["chess/ui/input", "../../sim/types"],
  ["chess/ui", "#data"],
  ["chess/sim", "#data"],
  ["chess/sim", "./bot/route"],
  ["chess/sim/bot", "../types"],
  ["chess/sim/bot", "../../../shared/deterministic/random"],
];
const CASES = [
  ...FORBIDDEN.map(([folder, source]) => ({ folder, source, refused: true })),
  ...ALLOWED.map(([folder, source]) => ({ folder, source, refused: false })),
].map((entry, index) => ({ ...entry, file: `${entry.folder}/case-${index}.ts` }));

let result: SpawnSyncReturns<string>;

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  for (const file of [".gitignore", "biome.json", "game_js/biome.jsonc"]) {
    cpSync(join(import.meta.dirname, "..", file), join(root, file));
  }
  const write = (file, source) => {
    const path = join(root, "game_js/src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import type { Other } from "${source}";\n\nexport type Own = Other[];\n`);
  };
  for (const { file, source } of CASES) write(file, source);
  write("chess/one.ts", "./two");
  write("chess/two.ts", "./one");
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const command = [biome, "ci", "--reporter=github", "--max-diagnostics=none"];
  result = spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  rmSync(root, { recursive: true });
}, 60_000);

function faultsIn(file) {
  const lines = result.stdout
    .split("\n")
    .filter((line) => line.replaceAll("\\", "/").includes(`src/${file},`));
  return lines.map((line) => line.match(/title=[\w/]*?(\w+),/)[1]);
}

test.each(CASES)("$folder importing $source: refused is $refused", ({ file, refused }) => {
  expect(faultsIn(file)).toEqual(refused ? ["noRestrictedImports"] : []);
});

test("a cycle fails the check, even one of types alone", () => {
  expect([faultsIn("chess/one.ts"), result.status]).toEqual([["noImportCycles"], 1]);
});
