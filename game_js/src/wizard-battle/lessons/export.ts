/** A lesson as a file that opens again here, and at the command line. */
import { FORMAT, type Lesson } from "./lesson";

export function asJson({ title, sentences }: Pick<Lesson, "title" | "sentences">): string {
  return `${JSON.stringify({ format: FORMAT, title, sentences }, null, 2)}\n`;
}

/** The headers are in both languages, so that the sheet reads the same wherever it is sent. */
export function asTable({ title, sentences }: Lesson): string[][] {
  const most = Math.max(1, ...sentences.map(({ alternatives }) => alternatives.length));
  return [
    [title],
    ["English 英文", "Chinese 中文", ...Array<string>(most).fill("Other answer 其他答案")],
    ...sentences.map(({ english, chinese, alternatives }) => [english, chinese, ...alternatives]),
  ];
}

export function fileName({ title }: Lesson, extension: string): string {
  return `${title.replace(/[\\/:*?"<>|]/g, " ").replace(/^[.\s]+|[.\s]+$/g, "") || "lesson"}.${extension}`;
}
