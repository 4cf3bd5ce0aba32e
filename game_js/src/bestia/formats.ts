/** Durations and numbers, written as bestia/display writes them. */

export type Units = Record<string, string>;

const UNITS = [
  ["days", 86400],
  ["hours", 3600],
  ["minutes", 60],
  ["seconds", 1],
] as const;

/** The page's words for days, hours and so on. */
export function pageUnits(): Units {
  return JSON.parse(document.getElementById("units")?.textContent ?? "{}");
}

/** Its largest unit and the next, as in "2 h 5 min". */
export function duration(seconds: number, units: Units): string {
  let left = Math.max(0, Math.ceil(seconds));
  const first = left ? UNITS.findIndex(([, size]) => left >= size) : UNITS.length - 1;
  const parts: string[] = [];
  for (const [unit, size] of UNITS.slice(first, first + 2)) {
    const count = Math.floor(left / size);
    left -= count * size;
    if (count || !parts.length) parts.push((units[unit] ?? "{n}").replace("{n}", String(count)));
  }
  return parts.join("\u00a0");
}

export function wholeNumber(value: number, language: string): string {
  return String(Math.floor(value)).replace(/\B(?=(\d{3})+$)/g, language === "fr" ? "\u00a0" : ",");
}
