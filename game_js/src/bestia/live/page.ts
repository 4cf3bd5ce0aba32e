/** Keeps a game page true without reloading it: figures move, and events and actions patch it in place. */

import { gameNow, setClock } from "../clock";
import { pageUnits } from "../formats";
import { moveFigures } from "./figures";
import { patch } from "./patch";
import { shouldRefresh } from "./schedule";
import { clearToasts, sayUnreachable, takeNotices } from "./toasts";

/** Sent to the document after each patch. Its detail is the fresh document. */
export const REFRESHED = "refreshed";

const TICK_MS = 250;
const BRIEF_ABSENCE_MS = 20_000;
const PATIENCE_MS = 15_000;
/** An answer may come between the two clicks of a double click, and bring a new token. */
const DOUBLE_CLICK_MS = 450;

let askedAt = Date.now();
let failures = 0;
let asking: AbortController | undefined;
let isActing = false;
let actedAt = Number.NEGATIVE_INFINITY;

export function keepPageLive(): void {
  if (!document.body.dataset.now) return;
  const units = pageUnits();
  const tick = () => {
    if (document.hidden) return;
    const { now, due } = document.body.dataset;
    moveFigures(document, gameNow(), Number(now), units);
    const isDue = Boolean(due) && gameNow() >= Number(due);
    if (!asking && shouldRefresh({ isDue, sinceAsked: Date.now() - askedAt, failures })) refresh("time");
  };
  setInterval(tick, TICK_MS);
  takeNotices(document);
  document.addEventListener("submit", actInPlace);
  addEventListener("pageshow", (event) => event.persisted && refresh("player"));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - askedAt > BRIEF_ABSENCE_MS) refresh("player");
  });
}

/** Only a player who comes back ends an absence, and is told what happened during it. */
function refresh(cause: "player" | "time"): void {
  if (!isActing) void ask(location.href, { headers: cause === "time" ? { "X-Refresh": "1" } : {} });
}

async function actInPlace(event: SubmitEvent): Promise<void> {
  const form = event.target as HTMLFormElement;
  const address = form.getAttribute("action") ?? "";
  // A form that leads to another page is left to the browser. Its token makes a second click harmless.
  if (event.defaultPrevented || !address.startsWith("/act/") || form.elements.namedItem("next")) return;
  event.preventDefault();
  const isDoubleClick = event.timeStamp - actedAt < DOUBLE_CLICK_MS && !form.closest("[data-counts-taps]");
  if (isActing || isDoubleClick) return;
  clearToasts();
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  const button = event.submitter as HTMLButtonElement | null;
  if (button?.name) body.append(button.name, button.value);
  body.set("back", location.pathname + location.search);
  isActing = true;
  actedAt = event.timeStamp;
  form.setAttribute("aria-busy", "true");
  const isAnswered = await ask(address, { method: "POST", body });
  form.removeAttribute("aria-busy");
  isActing = false;
  if (!isAnswered) sayUnreachable();
  else if (!document.querySelector("#toasts [role=alert]")) settle(form);
}

/** A form that has done its work goes back to how the server shows it. */
function settle(form: HTMLFormElement): void {
  form.reset();
  form.closest("details[data-folds]")?.removeAttribute("open");
}

/** The latest question wins, so that an older answer never overwrites a newer one. */
async function ask(address: string, options: RequestInit): Promise<boolean> {
  asking?.abort();
  const mine = new AbortController();
  asking = mine;
  const patience = setTimeout(() => mine.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { ...options, signal: mine.signal });
    if (response.status >= 500) throw new Error(response.statusText);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (isSameGame(fresh)) show(fresh);
    else location.reload();
    failures = 0;
    return true;
  } catch {
    if (asking === mine) failures += 1;
    return false;
  } finally {
    clearTimeout(patience);
    if (asking === mine) asking = undefined;
    askedAt = Date.now();
    // A phone that has just woken often fails once.
    document.getElementById("stale")?.toggleAttribute("hidden", failures < 2);
  }
}

/** Not so once signed out, or after an upgrade, whose pages may need other styles. */
function isSameGame(fresh: Document): boolean {
  const build = (page: Document) => page.querySelector("link[rel=stylesheet]")?.getAttribute("href");
  const isAlike =
    build(fresh) === build(document) && fresh.documentElement.lang === document.documentElement.lang;
  return isAlike && Boolean(fresh.body.dataset.now);
}

function show(fresh: Document): void {
  takeNotices(fresh);
  setClock(fresh.body);
  document.body.dataset.due = fresh.body.dataset.due ?? "";
  document.title = fresh.title;
  for (const id of ["stores", "tabs", "content"]) {
    const [shown, wanted] = [document.getElementById(id), fresh.getElementById(id)];
    if (shown && wanted) patch(shown, wanted.cloneNode(true) as Element);
  }
  document.dispatchEvent(new CustomEvent(REFRESHED, { detail: fresh }));
}
