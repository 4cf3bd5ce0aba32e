import { roster } from "#data";
import { editAddress } from "../../shared/address";
import { find, findAll } from "../../shared/ui/dom";
import { type TripoPlacement, tripoLink } from "../sharing/links";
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
  for (const link of findAll<HTMLAnchorElement>("[data-tripo]")) wireTripoLink(link, game, services);
  applyPreferences(game, services);
}

function commandsOf(game: Game, services: Services): Record<string, () => void> {
  const { store, audio } = services;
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
    share: () => game.resultScreen?.share(),
    card: () => game.resultScreen?.viewCard(),
    video: () => game.resultScreen?.viewVideo(),
    save: () => game.resultScreen?.save(),
    mute: () => store.prefer({ muted: !store.preferences().muted }),
    ghost: () => store.prefer({ ghost: !store.preferences().ghost }),
    language: () => switchLanguage(game, services),
  };
}

function applyPreferences(game: Game, { store, audio }: Services): void {
  const { muted, ghost } = store.preferences();
  const { replay } = game.home.blockChoice.challenge;
  audio.setMuted(muted);
  game.showGhost(ghost && replay ? replay.monster : null);
  for (const button of findAll('[data-action="mute"]')) button.setAttribute("aria-pressed", String(muted));
  for (const button of findAll('[data-action="ghost"]')) {
    button.setAttribute("aria-pressed", String(ghost));
    button.hidden = !replay;
  }
}

function switchLanguage(game: Game, { translator, store, notices }: Services): void {
  translator.switchTo(translator.next);
  store.prefer({ language: translator.language });
  // The address outranks the saved choice, and would undo it on a reload.
  editAddress(
    ({ searchParams }) => searchParams.has("lang") && searchParams.set("lang", translator.language),
  );
  notices.translate();
  game.home.render();
  game.resultScreen?.render();
}

function wireTripoLink(link: HTMLAnchorElement, game: Game, services: Services): void {
  const placement = link.dataset.tripo as TripoPlacement;
  link.href = tripoLink(placement);
  const leave = (event: MouseEvent) => {
    // A double click is one visit, not two tabs.
    if (event.detail > 1) return event.preventDefault();
    game.pause();
    services.analytics.track("tripo_click", { placement });
    if (window !== window.top) offerAddressUnlessOpened(link.href, services);
  };
  link.addEventListener("click", leave);
  link.addEventListener("auxclick", (event) => event.button === 1 && leave(event));
}

/** A sandbox may refuse a new tab without a word. The only sign is that the page keeps the focus. */
function offerAddressUnlessOpened(address: string, { notices, translator }: Services): void {
  const offer = () => notices.post("tripo", () => translator.text("tripo.blocked"), address);
  const timer = setTimeout(offer, NEW_TAB_MILLISECONDS);
  addEventListener("blur", () => clearTimeout(timer), { once: true });
}
