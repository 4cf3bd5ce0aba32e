import { type Language, roster } from "#data";
import { editAddress } from "../../shared/address";
import { find, findAll } from "../../shared/ui/dom";
import { type TripoPlacement, tripoLink } from "../sharing/links";
import { renderLanguages } from "../ui/languages";
import { PasteView } from "../ui/paste";
import type { Game } from "./game";
import { randomBlock } from "./random-block";
import type { Services } from "./services";

const NEW_TAB_MILLISECONDS = 1200;

/** Gives every button and link on the page its job. */
export function wireControls(game: Game, services: Services): void {
  const commands = commandsOf(game, services);
  for (const button of findAll("[data-action]")) {
    button.addEventListener("click", () => {
      // Safari leaves a clicked button unfocused, and a dialog could not give the focus back to it.
      if (!game.inRound()) button.focus({ preventScroll: true });
      commands[button.dataset.action ?? ""]?.();
      applyPreferences(game, services);
    });
  }
  for (const monster of roster) {
    find(`[data-monster="${CSS.escape(monster.id)}"]`).addEventListener("click", () =>
      game.home.chooseMonster(monster),
    );
  }
  for (const choice of findAll("[data-language]")) {
    choice.addEventListener("click", () => {
      switchLanguage(choice.dataset.language as Language, services);
      services.screens.close("languages");
      game.refresh();
    });
  }
  for (const link of findAll<HTMLAnchorElement>("[data-tripo]")) wireTripoLink(link, game, services);
  applyPreferences(game, services);
}

function commandsOf(game: Game, services: Services): Record<string, () => void> {
  const { store, audio, translator, screens } = services;
  const paste = new PasteView(translator, screens, (text) => game.home.openPasted(text));
  const chooseBlock = (block: string | null) => {
    audio.play("select");
    game.home.chooseBlock(block);
  };
  return {
    play: () => game.play(),
    pause: () => game.pause(),
    resume: () => game.resume(),
    retry: () => game.retry(),
    home: () => game.goHome(),
    close: () => game.back(),
    random: () => chooseBlock(randomBlock()),
    today: () => {
      chooseBlock(null);
      // This button has just hidden itself.
      find('[data-action="random"]').focus({ preventScroll: true });
    },
    return: () => {
      game.home.returnToChallenge();
      find('[data-action="play"]').focus({ preventScroll: true });
    },
    paste: () => paste.open(),
    accept: () => paste.submit(),
    last: () => game.showLastResult(),
    race_best: () => game.race("best"),
    race_bot: () => game.race("bot"),
    share: () => game.result?.sharing.share(),
    card: () => game.result?.sharing.viewCard(),
    video: () => game.result?.sharing.viewVideo(),
    save: () => game.result?.sharing.save(),
    mute: () => store.prefer({ muted: !store.preferences().muted }),
    ghost: () => store.prefer({ ghost: !store.preferences().ghost }),
    language: () => {
      const [other, ...more] = translator.languages.filter((language) => language !== translator.language);
      if (more.length) screens.open("languages");
      else if (other) switchLanguage(other, services);
    },
  };
}

function applyPreferences(game: Game, { store, audio }: Services): void {
  const { muted, ghost } = store.preferences();
  audio.setMuted(muted);
  for (const button of findAll('[data-action="mute"]')) button.setAttribute("aria-pressed", String(muted));
  for (const button of findAll('[data-action="ghost"]')) button.setAttribute("aria-pressed", String(ghost));
  game.refresh();
}

function switchLanguage(language: Language, { translator, store, notices }: Services): void {
  translator.switchTo(language);
  store.prefer({ language });
  // The address outranks the saved choice, and would undo it on a reload.
  editAddress(({ searchParams }) => searchParams.has("lang") && searchParams.set("lang", language));
  notices.translate();
  renderLanguages(translator);
}

function wireTripoLink(link: HTMLAnchorElement, game: Game, services: Services): void {
  const placement = link.dataset.tripo as TripoPlacement;
  link.href = tripoLink(placement);
  const leave = (event: MouseEvent) => {
    // A double click is one visit, not two tabs.
    if (event.detail > 1) return event.preventDefault();
    game.pause();
    services.analytics.track("tripo_click", { placement });
    if (window !== window.top) offerAddressUnlessOpened(link, services);
  };
  link.addEventListener("click", leave);
  link.addEventListener("auxclick", (event) => event.button === 1 && leave(event));
}

/** A sandbox may refuse a new tab without a word. The only sign is that the page keeps the focus. */
function offerAddressUnlessOpened(link: HTMLAnchorElement, { notices, translator }: Services): void {
  const offer = () =>
    notices.post("tripo", () => translator.text("tripo.blocked"), { toCopy: link.href, beside: link });
  const timer = setTimeout(offer, NEW_TAB_MILLISECONDS);
  addEventListener("blur", () => clearTimeout(timer), { once: true });
}
