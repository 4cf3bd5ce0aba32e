/** The game inside another application's page. */
import { fonts, lessons } from "#data/wizard-battle";
import { fieldsOf } from "../shared/storage";
import { Game } from "./app/game";
import type { Host } from "./app/host";
import { checkLesson, describe, type Lesson, makeLesson, textOf } from "./lessons/lesson";
import type { Mounting } from "./team-wizard-battle";
import { Text } from "./text";
import { el, withAttributes } from "./ui/elements";

/** What the module knows of its folder. Addresses count from `base`. */
export interface Folder {
  base: string;
  stylesheet: string;
  faces: { family: string; weights: string; address: string; unicodeRange: string }[];
}

/** Fonts belong to the whole page, whose own Nunito must not meet the game's few letters of it. */
const ownFamily = (family: string) => `Wizard Battle ${family}`;

export function mountIn(folder: Folder, element: HTMLElement, mounting: Mounting = {}): { destroy(): void } {
  const { content, eventBus } = mounting;
  const options = fieldsOf(mounting.options);
  const life = new AbortController();
  const { signal } = life;
  const emit: Host["emit"] = (name, detail) =>
    // Afterwards, so that a listener may destroy the game, or throw, and never halfway through a turn.
    queueMicrotask(() => signal.aborted || eventBus?.emit(name, detail));

  const box = el("div");
  const root = el("div");
  const shadow = box.attachShadow({ mode: "open" });
  const href = new URL(folder.stylesheet, folder.base).href;
  const styles = withAttributes(el("link"), { rel: "stylesheet", href });
  shadow.append(styles);
  element.append(box);
  signal.addEventListener("abort", () => box.remove());
  const handle = { destroy: () => life.abort() };
  const fail = (message: string) => {
    shadow.append(withAttributes(el("p.refusal", message), { role: "alert" }));
    emit("error", { message, fatal: true });
  };

  const language = textOf(options.language) || null;
  const text = new Text([language]);
  let builtIn: Host["builtIn"] = lessons;
  if (content !== undefined) {
    const { sentences, problems, refusal } = checkLesson(content);
    const faults = [...(refusal ? [refusal] : []), ...problems].map((fault) => describe(fault, text.loose));
    if (refusal) {
      fail(faults.join("\n"));
      return handle;
    }
    if (faults.length > 0) emit("error", { message: faults.join("\n"), fatal: false });
    builtIn = [makeLesson(textOf(content.title) || text.text("home.lesson"), sentences)];
  }

  function start(): void {
    shadow.append(root);
    addFonts(folder, root, signal);
    const game = new Game({
      root,
      marked: box,
      keyboard: root,
      base: folder.base,
      signal,
      storagePrefix: textOf(options.storagePrefix) || undefined,
      given: options,
      language,
      isFrozen: false,
      stills: options.stills === true,
      builtIn,
      own: (): Lesson[] => [],
      print: (sheet) => printAlone(sheet, shadow, href),
      emit,
    });
    const hasResumed = game.resume(({ lesson }) => builtIn.some(({ id }) => id === lesson.id));
    if (!hasResumed && (content === undefined || options.home === true)) game.showHome();
    else if (!hasResumed) game.start();
    box.dataset.ready = "";
  }

  styles.addEventListener("load", start, { signal, once: true });
  styles.addEventListener("error", () => fail(text.text("fault.script")), { signal, once: true });
  return handle;
}

function addFonts({ faces, base }: Folder, root: HTMLElement, signal: AbortSignal): void {
  for (const { family, weights: weight, address, unicodeRange } of faces) {
    const source = `url(${JSON.stringify(new URL(address, base).href)})`;
    const face = new FontFace(ownFamily(family), source, { weight, unicodeRange, display: "swap" });
    document.fonts.add(face);
    signal.addEventListener("abort", () => document.fonts.delete(face));
  }
  for (const [name, stack] of Object.entries(fonts))
    root.style.setProperty(
      `--font-${name}`,
      stack.replace(/"(.+?)"/g, (_, family) => `"${ownFamily(family)}"`),
    );
}

/** In a frame, or the application's whole page would be printed. */
function printAlone(sheet: HTMLElement, shadow: ShadowRoot, href: string): void {
  shadow.querySelector("iframe")?.remove();
  const frame = shadow.appendChild(el("iframe.for-print"));
  const styles = withAttributes(el("link"), { rel: "stylesheet", href });
  styles.addEventListener("load", () => frame.contentWindow?.print(), { once: true });
  frame.contentDocument?.body.append(styles, el("div.wizard-battle", sheet));
}
