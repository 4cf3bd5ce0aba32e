/** Taking a lesson away: as a spreadsheet, as its own file, or as a link. */
import { copyText, saveFile } from "../../../shared/share";
import { asJson, asTable, fileName } from "../export";
import type { Lesson, Text } from "../lesson";
import { linkTo } from "../link";
import type { LessonTools } from "../tools";
import { button, make } from "./elements";

interface Sharing {
  text: Text;
  tools: LessonTools;
  linkBase: string;
  /** Undefined, and says why, if there is nothing to give yet. */
  current(): Lesson | undefined;
  say(...content: (Node | string)[]): void;
}

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export function sharingButtons({ text, tools, linkBase, current, say }: Sharing): HTMLElement[] {
  async function save(content: BlobPart, name: string, type: string): Promise<void> {
    const outcome = await saveFile(new File([content], name, { type }));
    if (outcome === "downloading") say(text("lessons.downloading", { file: name }));
    if (outcome === "manual") say(text("lessons.cannot_download"));
  }

  const actions: Record<string, (lesson: Lesson) => Promise<void>> = {
    async export_xlsx(lesson) {
      const xlsx = await tools.load("xlsx").catch(() => say(text("lessons.cannot_export")));
      if (xlsx) await save(xlsx.write(asTable(lesson)), fileName(lesson, "xlsx"), XLSX_TYPE);
    },
    export_json: (lesson) => save(asJson(lesson), fileName(lesson, "json"), "application/json"),
    async link(lesson) {
      const link = linkTo(lesson, linkBase);
      if (!link) return say(text("lessons.link_too_long"));
      const field = make("input", {
        name: "address",
        value: link,
        readOnly: true,
        onfocus: () => field.select(),
      });
      const said = [text((await copyText(link)) ? "lessons.link_copied" : "lessons.copy_link")];
      if (link.startsWith("file:")) said.push(text("lessons.link_from_disk"));
      say(make("label", {}, said.join(" "), field));
      field.focus();
    },
  };
  return Object.entries(actions).map(([name, act]) =>
    button(name, text(`lessons.${name}`), () => {
      const lesson = current();
      if (lesson) void act(lesson);
    }),
  );
}
