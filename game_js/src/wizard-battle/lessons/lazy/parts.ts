import type { Sheet } from "../reading/lines";

/** What each lazy script gives. The build writes `hanzi` itself. */
export interface Parts {
  hanzi: { address: string; letters: string }[];
  /** One syllable for each character, or "". */
  pinyin: (text: string) => string[];
  xlsx: {
    /** Undefined if it is no workbook; "too_large" if it unpacks to too much. */
    read(bytes: Uint8Array): Sheet[] | "too_large" | undefined;
    write(rows: string[][]): Uint8Array<ArrayBuffer>;
  };
}
