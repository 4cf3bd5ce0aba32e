/** The game on its own page. */
import { lessons, site } from "#data/wizard-battle";
import { editAddress } from "../shared/address";
import { find } from "../shared/ui/dom";
import { Game } from "./app/game";
import type { Host } from "./app/host";
import { lessonEditor } from "./lessons/editor";
import { describe } from "./lessons/lesson";
import { openLibrary } from "./lessons/library";
import { lessonInLink } from "./lessons/link";

export function startPage(): void {
  const query = new URLSearchParams(location.search);
  const library = openLibrary();
  const root = find("main");
  const edit: Host["edit"] = (box, lesson, { text, tools }, done) => {
    const close = (id?: string) => {
      editor.destroy();
      done(id);
    };
    const editor = lessonEditor({
      lesson,
      library,
      tools,
      text: text.loose,
      language: text.language,
      linkBase: site.publicUrl ?? location.href.replace(/[?#].*/, ""),
      onSaved: ({ id }) => close(id),
      onClosed: () => close(),
    });
    box.append(editor.element);
  };
  const game = new Game({
    root,
    marked: document.body,
    keyboard: document.body,
    base: document.baseURI,
    signal: new AbortController().signal,
    storagePrefix: "wizard-battle",
    given: {},
    language: query.get("lang"),
    isFrozen: query.get("debug") === "frozen",
    stills: query.has("stills"),
    builtIn: lessons,
    own: library.list,
    edit,
    print(sheet) {
      root.querySelector(".sheet")?.remove();
      root.prepend(sheet);
      print();
    },
    emit: () => undefined,
    onLanguage({ text }) {
      document.documentElement.lang = text.language;
      document.title = text.text("page.title");
      if (query.has("lang")) editAddress((url) => url.searchParams.set("lang", text.language));
    },
  });

  /** Keeps and chooses the address's lesson. Returns what to tell the teacher. */
  function takeLink(): string | undefined {
    const { text } = game.services.kit;
    const linked = lessonInLink(location.hash);
    if (!linked) return undefined;
    if ("refusal" in linked) return describe(linked.refusal, text.loose);
    const { id, title } = linked.lesson;
    const isKept = library.keep(linked.lesson);
    game.change({ lesson: id });
    if (isKept) editAddress((url) => Object.assign(url, { hash: "" }));
    return text.text(isKept ? "home.lesson_added" : "home.lesson_not_kept", { title });
  }

  const notice = takeLink();
  if (notice || !game.resume()) game.showHome(notice);
  addEventListener("hashchange", () => {
    const said = takeLink();
    if (said && game.isAtHome) game.showHome(said);
  });
  if (query.has("debug")) {
    const wizardBattle = { step: (seconds: number) => game.step(seconds), snapshot: () => game.snapshot() };
    Object.assign(window, { wizardBattle });
  }
  find("#splash").remove();
  document.body.dataset.ready = "";
}
