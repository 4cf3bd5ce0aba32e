import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { asJson, asTable } from "../export";
import { readXlsx } from "../lazy/read-xlsx";
import { writeXlsx } from "../lazy/write-xlsx";
import { checkRows, makeLesson, Refusal } from "../lesson";
import { readFile, readText } from "./read";

const PAIRS = [
  ["Yes, I do.", "是的，我喜欢。"],
  ["I don't know.", "我不知道。"],
  ["Tom is my friend.", "Tom是我的朋友。"],
  ["It is 7:30.", "现在是7:30。"],
  ["I like tea, milk and juice.", "我喜欢茶、牛奶和果汁。"],
  ["3 cats are here.", "3只猫在这里。"],
  ["Is it a T-shirt?", "它是T恤吗？"],
  ["My name is Amy.", "我叫Amy。"],
  ["Li Ming knows Wu Fan.", "Li Ming认识Wu Fan。"],
] as const;
const each = (write: (english: string, chinese: string, number: number) => string, glue = "\n") =>
  PAIRS.map(([english, chinese], at) => write(english, chinese, at + 1)).join(glue);
const open = (bytes: Uint8Array) => readFile(bytes, async () => ({ read: readXlsx, write: writeXlsx }));
const summary = ({ rows }: ReturnType<typeof readText>) => {
  const { sentences, problems } = checkRows(rows);
  return [...sentences.map((one) => [one.english, one.chinese, ...one.alternatives]), ...problems];
};
const refusalOf = (content: Uint8Array | string) =>
  open(typeof content === "string" ? strToU8(content) : content).catch((error) => error.code);

describe("one lesson, however it is laid out", () => {
  test.each(
    Object.entries({
      tabs: each((e, c) => `${e}\t${c}`),
      "Chinese first": each((e, c) => `${c}\t${e}`, "\r\n"),
      "either first": each((e, c, n) => (n % 2 ? `${c}\t${e}` : `${e}\t${c}`), "\r"),
      "quoted commas": `english,chinese\n${each((e, c) => `"${e}","${c}"`)}`,
      "unquoted commas": each((e, c) => `${e},${c}`),
      "unquoted commas, padded": each((e, c) => `${c}, ${e}`),
      "padded quotes": each((e, c) => `"${c}", "${e}"`),
      "a spare column": `English,Chinese,Alternatives\n${each((e, c) => `${e},${c}`)}`,
      semicolons: `sep=;\n中文;英文\n${each((e, c) => `${c};${e};;`)}`,
      "a header the wrong way round": `Chinese\tEnglish\n${each((e, c) => `${e}\t${c}`)}`,
      "a title and numbers": `Week 3,,\n,,\n序号,英语句子,中文翻译\n${each((e, c, n) => `${n},"${e}",${c}`, "\n,,\n")}`,
      "labels and pinyin": each((e, c, n) => `Unit 1\t${n}\twǒ hǎo ${"a".repeat(n)}.\t${c}\t${e}\teasy`),
      "numbers in the cell": each((e, c, n) => `（${n}）${e}\t${n}、${c}`),
      Markdown: `| English | 中文 |\n|---|---|\n${each((e, c) => `| ${e} | ${c} |`)}`,
      "a document": `Unit 3 我的家\n\n${each((e, c, n) => `${n}. ${e} ${c}`)}`,
      "a dialogue": `一、重点句型\n${each((e, c) => `A: ${e} ${c}`, "\n二、练习\n")}`,
      "bare numbers": each((e, c, n) => `${n} ${e} ${c}`),
      "no space": each((e, c) => `${e}${c}`),
      "Chinese, no space": each((e, c) => `${c}${e}`),
      dashes: each((e, c) => `• ${c} —— ${e}`),
      "dashes, English first": each((e, c) => `${e} - ${c}`),
      brackets: each((e, c) => `${e}（${c}）`),
      "full-width commas": `英文，中文\n${each((e, c) => `${e}，${c}`)}`,
      "lines in turn": `My week\n${each((e, c, n) => `${n}. ${c}\n${e}`)}`,
      paragraphs: each((e, c) => `${e}\n${c}`, "\n\n"),
      "two blocks": `${each((e) => e)}\n\n${each((_, c) => c)}`,
      "a Chinese keyboard": each(
        (e, c) => `${e.replace("'", "’").replace(", ", "，").replace("?", "？")}\u200b\t${c}`,
      ),
      JSON: JSON.stringify({ sentences: PAIRS.map(([English, 中文]) => ({ id: 1, English, 中文 })) }),
      "from a chat": ["```json", JSON.stringify(PAIRS), "```"].join("\n"),
      "JSON lists": JSON.stringify(PAIRS),
    }),
  )("%s", (_, text) => expect(summary(readText(text))).toEqual(PAIRS));

  test("in each encoding", async () => {
    const text = each((e, c) => `${e}\t${c}`);
    const utf16 = (value: string) => Buffer.from(value, "utf16le");
    const marked = `\ufeff${text}`;
    for (const bytes of [
      strToU8(marked),
      utf16(marked),
      utf16(text),
      utf16(marked).swap16(),
      utf16(text).swap16(),
    ])
      expect(summary(await open(bytes))).toEqual(PAIRS);
    const gbk = Buffer.from("Hello,\xc4\xe3\xba\xc3", "latin1");
    expect(summary(await open(gbk))).toEqual([["Hello", "你好"]]);
  });
});

test("a title is kept, and a first row that lacks its Chinese is not taken for one", () => {
  expect(readText("My week\t\nGo.\t走。").title).toBe("My week");
  expect(summary(readText("Sit down.\t\nGo.\t走。"))).toEqual([
    ["Go.", "走。"],
    { code: "no_chinese", row: 1 },
  ]);
  expect(summary(readText("English\t英语\nmaths\t数学"))).toHaveLength(2);
});

test("alternatives are read, and notes are not", () => {
  const wanted = ["I am hot.", "我很热。", "I'm hot.", "I feel hot."];
  for (const text of [
    "en,zh,Other answers,notes\nI am hot.,我很热。,I'm hot.; I feel hot.,I am sure.",
    'en,zh,其他答案\nI am hot.,我很热。,"I\'m hot.\nI feel hot."',
    "I am hot.\t我很热。\tI'm hot.\tI feel hot.\tpage 3",
    "I am hot. / I'm hot. / I feel hot. 我很热。",
  ])
    expect(summary(readText(text))).toEqual([wanted]);
});

test("each unusable row is named by the number that the sheet shows", () => {
  const rows = [
    "English,Chinese",
    "Go.,走。",
    "",
    '"Stop,停',
    "Run.,",
    ",跑",
    "go!,走",
    "Hi.,???",
    `${"a ".repeat(21)},多`,
  ];
  const text = [...rows, `${"a ".repeat(20)},够`, "I 爱 you,我爱你", `Long,${"长".repeat(61)}`].join("\n");
  const { problems, refusal } = checkRows(readText(text).rows);
  expect(problems.map(({ row, code }) => `${row} ${code}`)).toEqual([
    "5 no_chinese",
    "6 no_english",
    "7 repeated",
    "8 chinese_lost",
    "9 long_english",
    "11 chinese_in_english",
    "12 long_chinese",
  ]);
  expect(refusal).toEqual({ code: "too_few", values: { fewest: 12, count: 3, more: 9 } });
});

test("a missing line in a document shifts no other pair", () => {
  const read = summary(readText("Go.\n走。\nSit.\nRun.\n跑。\nEat."));
  expect(read).toEqual([
    ["Go.", "走。"],
    ["Run.", "跑。"],
    { code: "no_chinese", row: 3 },
    { code: "no_chinese", row: 6 },
  ]);
});

test("what cannot be a lesson is refused with its reason", async () => {
  const many = (count: number) => Array.from({ length: count }, (_, at) => `Go ${at}.\t走`).join("\n");
  expect(checkRows(readText(many(2000)).rows).sentences).toHaveLength(2000);
  const cases: [Uint8Array | string, string][] = [
    [many(2001), "too_many"],
    [many(5000), "too_many"],
    [new Uint8Array(5 * 2 ** 20 + 1), "too_large"],
    [" \n,,\n", "empty"],
    ['{"sentences": [', "broken_json"],
    ['Here it is:\n[{"english": "Go.", "chinese": "走"}]', "broken_json"],
    ['{"format": 2, "sentences": []}', "newer"],
    ['{"a": 1}', "no_list"],
    ["%PDF-1.7", "not_a_lesson"],
    [zipSync({ "word/document.xml": strToU8("<a/>") }), "not_a_lesson"],
    [writeXlsx([["Go.", "走"]]).slice(0, 900), "not_a_lesson"],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "old_office"],
  ];
  for (const [content, code] of cases) expect(await refusalOf(content)).toBe(code);
}, 30_000);

test("a workbook that unpacks to far more than its size is refused, whatever sizes it states", async () => {
  const zip = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(1_200_000).fill(32) }));
  expect(await refusalOf(zip)).toBe("unpacks_too_large");
  zip.writeUInt32LE(100, 22);
  zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
  expect(await refusalOf(zip)).toBe("unpacks_too_large");
});

test("a workbook's shared, styled and computed text is read, from the sheet that has the lesson", async () => {
  const sheet = (row: string) => strToU8(`<x:worksheet><x:row r="7">${row}</x:row></x:worksheet>`);
  const shared = (cell: string, index: number) => `<x:c r="${cell}" t="s"><x:v>${index}</x:v></x:c>`;
  const pair = shared("B7", 0) + shared("D7", 1);
  const ids = [1, 2, 3];
  const reading = await open(
    zipSync({
      "xl/workbook.xml": strToU8(
        `<w>${ids.map((id) => `<sheet name="S${id}" r:id="r${id}"/>`).join("")}</w>`,
      ),
      "xl/_rels/workbook.xml.rels": strToU8(
        `<r>${ids.map((id) => `<R Id="r${id}" Target="/xl/${id}.xml"/>`).join("")}</r>`,
      ),
      "xl/sharedStrings.xml": strToU8(
        "<s><si><r><t>Tom &amp; </t></r><r><t>I_x000D_</t></r></si><si><t>我们</t><rPh><t>wo</t></rPh></si></s>",
      ),
      "xl/1.xml": sheet(shared("A7", 0)),
      "xl/2.xml": sheet(`${pair}<x:c r="E7" t="str"><x:f>A1</x:f><x:v>I &amp; Tom</x:v></x:c>`),
      "xl/3.xml": sheet(pair),
    }),
  );
  expect([reading.rows[0]?.row, summary(reading)]).toEqual([7, [["Tom & I", "我们", "I & Tom"]]]);
  expect(reading.note?.values).toEqual({ sheet: "S2", others: "S3" });
});

test("an exported lesson opens as it was, and its spreadsheet holds only text", async () => {
  const awkward = ['=HYPERLINK("a") is <b>bad</b> & so', "+1 for _x0041_", "@you; me"];
  const lesson = makeLesson("=My lesson.", [
    ...awkward.map((english) => ({ english, chinese: "=好", alternatives: ["One; two.", "Three."] })),
    { english: "He / she is here.", chinese: "他在。", alternatives: [] },
  ]);
  const workbook = writeXlsx(asTable(lesson));
  for (const bytes of [workbook, strToU8(asJson(lesson))]) {
    const { title, rows } = await open(bytes);
    expect(makeLesson(title, checkRows(rows).sentences)).toEqual(lesson);
  }
  const cells = Buffer.from(unzipSync(workbook)["xl/worksheets/sheet1.xml"] ?? [])
    .toString()
    .match(/<c .*?>/g);
  expect(cells?.filter((cell) => !cell.includes('t="inlineStr"'))).toEqual([]);
});

test("any text is read or refused, and no two rows have one number", () => {
  const piece = fc.constantFrom(..."\t,;|\n\n\"' .。（）[{1", "Go on", "走", "English", "中文", "𠮷");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      try {
        const { rows } = readText(pieces.join(""));
        return new Set(rows.map(({ row }) => row)).size === rows.length;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
