import { expect, test } from "vitest";

const sources = import.meta.glob<string>(["./**/*.ts", "../../shared/deterministic/*.ts", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
/** What every engine computes to the same bits. */
const EXACT = ["abs", "ceil", "clz32", "floor", "imul", "max", "min", "round", "sign", "sqrt"];

test.each(Object.entries(sources))("%s uses only exact arithmetic, and no clock or page", (_, source) => {
  const code = source.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const called = [...code.matchAll(/Math\.(\w+)/g)].map(([, name]) => name ?? "");
  expect(called.filter((name) => !EXACT.includes(name))).toEqual([]);
  expect(code).not.toMatch(/\*\*|\b(Date|performance|window|document|setTimeout)\b/);
});
