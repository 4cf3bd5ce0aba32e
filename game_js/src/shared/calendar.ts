const DAY_MILLISECONDS = 86_400_000;
// No vowels, so that a block's name spells nothing, and no characters that look alike.
const BLOCK_ALPHABET = "bcdfghjkmnpqrstvwxz23456789";
const BLOCK_LENGTH = 6;

/** The day as YYYY-MM-DD. The daily block changes at the same instant for everyone. */
export function utcDate(now: Date): string {
  return now.toISOString().slice(0, 10);
}

/** How many days `to` comes after `from`; NaN if either is not a date. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS;
}

export function secondsToNextBlock(now: Date): number {
  return Math.ceil((DAY_MILLISECONDS - (now.getTime() % DAY_MILLISECONDS)) / 1000);
}

export function randomBlock(): string {
  const letter = () => BLOCK_ALPHABET.charAt(Math.floor(Math.random() * BLOCK_ALPHABET.length));
  return Array.from({ length: BLOCK_LENGTH }, letter).join("");
}
