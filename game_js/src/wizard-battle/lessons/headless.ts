/** The page's own reader, for the build. Takes a JSON list of files in base64, and prints what each holds. */
import { readXlsx } from "./lazy/read-xlsx";
import { writeXlsx } from "./lazy/write-xlsx";
import { checkRows, Refusal } from "./lesson";
import { readFile } from "./reading/read";

async function read(base64: string): Promise<object> {
  try {
    const xlsx = async () => ({ read: readXlsx, write: writeXlsx });
    const { title, rows, note } = await readFile(Buffer.from(base64, "base64"), xlsx);
    return { title, note, ...checkRows(rows) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { title: "", sentences: [], problems: [], refusal: { code: error.code, values: error.values } };
  }
}

async function main(): Promise<void> {
  let input = "";
  for await (const chunk of process.stdin) input += chunk;
  const files: string[] = JSON.parse(input);
  process.stdout.write(JSON.stringify(await Promise.all(files.map(read))));
}

void main();
