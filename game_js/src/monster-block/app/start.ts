import { Loop } from "../../shared/loop";
import { createSoundPlayer } from "../../shared/sound/player";
import { followBackButton } from "../../shared/ui/back-button";
import { find, reducedMotion } from "../../shared/ui/dom";
import { Notices } from "../../shared/ui/notices";
import { createRecorder } from "../../shared/video/recorder";
import { GameRenderer } from "../render/renderer";
import { type Round, TICKS_PER_SECOND } from "../sim";
import { RECIPES } from "../sound/recipes";
import { type Fault, showFault } from "../ui/fault";
import { watchFreeArea } from "../ui/free-area";
import { listenToGamepads } from "../ui/input/gamepad";
import { labelKeys, listenToKeys } from "../ui/input/keyboard";
import type { Router } from "../ui/input/router";
import { listenToPointers } from "../ui/input/touch";
import { renderLanguages } from "../ui/languages";
import { createScreens } from "../ui/screens";
import { createTranslator } from "../ui/text";
import { createAnalytics } from "./analytics";
import { BlockChoice } from "./block-choice";
import { openLink } from "./challenge";
import { wireControls } from "./commands";
import { exposeDebugInterface } from "./debug";
import { Game } from "./game";
import { HomeScreen } from "./home-screen";
import { pauseOnInterruptions } from "./interruptions";
import { MonsterChoice } from "./monster-choice";
import { type Parameters, readParameters } from "./parameters";
import { openSavedRounds } from "./saved-rounds";
import type { Services } from "./services";
import { openStore } from "./store";

type Fail = (error: unknown) => void;

export function start(): void {
  const parameters = readParameters(location.href);
  const store = openStore();
  const preferred = [parameters.language, store.preferences().language, ...navigator.languages];
  const translator = createTranslator(preferred);
  const screens = createScreens();
  const canvas = find<HTMLCanvasElement>("#stage");
  const failWith = (fault: Fault) => (error: unknown) => {
    console.error(error);
    showFault(fault, translator, screens);
  };
  find("#splash").remove();
  renderLanguages(translator);

  const renderer = attempt(
    () => new GameRenderer({ canvas, quality: parameters.quality, reducedMotion }),
    failWith("webgl"),
  );
  if (!renderer) return;
  attempt(() => {
    const audio = createSoundPlayer(RECIPES, store.preferences().muted);
    const recorder = createRecorder<Round>(canvas, audio);
    const services = {
      renderer,
      store,
      audio,
      recorder,
      translator,
      screens,
      savedRounds: openSavedRounds(),
      analytics: createAnalytics(),
      notices: new Notices(),
    };
    launch(services, canvas, parameters, failWith("crash"));
  }, failWith("crash"));
}

function attempt<Made>(make: () => Made, fail: Fail): Made | undefined {
  try {
    return make();
  } catch (error) {
    fail(error);
    return undefined;
  }
}

function launch(services: Services, canvas: HTMLCanvasElement, parameters: Parameters, crash: Fail): void {
  const blockChoice = new BlockChoice(services, openLink(location.href));
  const home = new HomeScreen(services, blockChoice, new MonsterChoice(services));
  const game = new Game(services, home);
  const loop = new Loop({
    ticksPerSecond: TICKS_PER_SECOND,
    poll: listenToDevices(game.router),
    frame: (elapsed) => game.frame(elapsed),
    crash,
  });
  game.onClockStart = () => loop.clock.restart();
  loop.frozen = parameters.debug === "frozen";

  wireControls(game, services);
  pauseOnInterruptions(game, canvas, services);
  const measure = watchFreeArea(services.renderer);
  const reserveSteps = followBackButton(game);
  services.screens.onChange = () => {
    measure();
    reserveSteps(game.stepsFromHome);
  };
  if (parameters.debug !== "off") exposeDebugInterface(game, loop, services);
  home.enter();
  loop.start();

  const { beat, replay } = blockChoice.challenge;
  const { language } = services.translator;
  services.analytics.track("landing", {
    language,
    block: blockChoice.block,
    challenge: beat !== null,
    ghost: replay !== null,
  });
}

/** Returns what must run on every frame. */
function listenToDevices(router: Router): (now: number) => void {
  router.using(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  labelKeys();
  listenToKeys(router);
  listenToPointers(router);
  return listenToGamepads(router);
}
