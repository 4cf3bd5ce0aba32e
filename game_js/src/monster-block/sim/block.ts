const MAX_BLOCK_LENGTH = 40;

/** Controls, lone surrogates and the invisible marks that reorder text. Listed, as Unicode's classes grow. */
const UNPRINTABLE: readonly (readonly [number, number])[] = [
  [0x0, 0x1f],
  [0x7f, 0x9f],
  [0x200b, 0x200f],
  [0x2028, 0x202e],
  [0x2060, 0x2069],
  [0xd800, 0xdfff],
  [0xfeff, 0xfeff],
];

function isPrintable(character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return !UNPRINTABLE.some(([first, last]) => code >= first && code <= last);
}

/** The name of the block that an address asks for. Any text names a city; none names the day's. */
export function normaliseBlock(text: string | null, utcDate: string): string {
  const printable = [...(text ?? "")].filter(isPrintable).join("").trim();
  return [...printable].slice(0, MAX_BLOCK_LENGTH).join("").trim() || utcDate;
}
