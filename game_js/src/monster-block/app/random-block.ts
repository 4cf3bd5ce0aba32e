// No vowels, so that a block's name spells nothing, and no characters that look alike.
const BLOCK_ALPHABET = "bcdfghjkmnpqrstvwxz23456789";
const BLOCK_LENGTH = 6;

export function randomBlock(): string {
  const letter = () => BLOCK_ALPHABET.charAt(Math.floor(Math.random() * BLOCK_ALPHABET.length));
  return Array.from({ length: BLOCK_LENGTH }, letter).join("");
}
