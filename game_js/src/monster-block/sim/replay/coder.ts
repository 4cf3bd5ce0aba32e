/**
 * An adaptive binary arithmetic coder whose digits are the characters of an address.
 *
 * Most ticks repeat the one before, and this spends a small fraction of a bit on each. Deflate cannot go
 * below whole bits, and a decoder that is asked for one bit at a time has no size to be tricked about.
 */

export const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS = 6;
const STATE_DIGITS = 5;
const STATE_MASK = (1 << (DIGIT_BITS * STATE_DIGITS)) - 1;
const TOP_SHIFT = DIGIT_BITS * (STATE_DIGITS - 1);

/**
 * Writes `bit` and returns it, or ignores it and returns the bit read, so one description of a format serves
 * both ways. Each context learns its own odds.
 */
export type Coder = (context: string, bit: boolean) => boolean;

export function encodeWith(write: (code: Coder) => void): string {
  let text = "";
  const interval = createInterval((digit) => {
    text += DIGITS.charAt(digit);
  });
  write((context, bit) => interval.narrow(context, () => bit));
  // The decoder reads zeros past the end, so one more digit pins a value inside the interval.
  return text + DIGITS.charAt(interval.highDigit());
}

export function createDecoder(text: string): Coder {
  let position = 0;
  let value = 0;
  const shift = (): void => {
    const digit = position < text.length ? DIGITS.indexOf(text.charAt(position++)) : 0;
    value = ((value << DIGIT_BITS) & STATE_MASK) | digit;
  };
  for (let count = 0; count < STATE_DIGITS; count++) shift();
  const interval = createInterval(shift);
  return (context) => interval.narrow(context, (split) => value <= split);
}

/** A whole number of `bits` bits, highest first, each in the context of those before it. */
export function codeNumber(code: Coder, context: string, bits: number, value: number): number {
  let coded = 0;
  for (let bit = bits - 1; bit >= 0; bit--) {
    coded = coded * 2 + Number(code(`${context} ${bit} ${coded}`, ((value >>> bit) & 1) === 1));
  }
  return coded;
}

interface Interval {
  narrow(context: string, choose: (split: number) => boolean): boolean;
  highDigit(): number;
}

function createInterval(onSettledDigit: (digit: number) => void): Interval {
  const tallies = new Map<string, { ones: number; all: number }>();
  let low = 0;
  let high = STATE_MASK;
  return {
    narrow(context, choose) {
      const tally = tallies.get(context) ?? { ones: 1, all: 2 };
      const split = low + Math.floor(((high - low) * tally.ones) / tally.all);
      const bit = choose(split);
      if (bit) high = split;
      else low = split + 1;
      tallies.set(context, { ones: tally.ones + (bit ? 2 : 0), all: tally.all + 2 });
      while (low >> TOP_SHIFT === high >> TOP_SHIFT) {
        onSettledDigit(low >> TOP_SHIFT);
        low = (low << DIGIT_BITS) & STATE_MASK;
        high = ((high << DIGIT_BITS) & STATE_MASK) | (DIGITS.length - 1);
      }
      return bit;
    },
    highDigit: () => high >> TOP_SHIFT,
  };
}
