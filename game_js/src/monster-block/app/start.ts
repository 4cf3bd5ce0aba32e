import { createAnalytics } from "../../shared/analytics";
import { Loop } from "../../shared/loop";
import { createAudio } from "../../shared/sound/player";
import { chooseLanguage } from "../../shared/text/language";
import { LANGUAGES, Words } from "../../shared/text/translator";
import { find, reducedMotion } from "../../shared/ui/dom";
import { Notices } from "../../shared/ui/notices";
import { Layers } from "../../shared/ui/screen-stack";
import { createRecorder } from "../../shared/video/recorder";
import { Stage } from "../render/renderer";
import { type Fault, showFault } from "../ui/fault";
import { watchSpotlight } from "../ui/free-area";
import { listenToGamepads } from "../ui/input/gamepad";
import { labelKeys, listenToKeys } from "../ui/input/keyboard";
import type { Router } from "../ui/input/router";
import { listenToPointers } from "../ui/input/touch";
import { fillPauseCard } from "../ui/pause";
import { wireControls } from "./commands";
import { exposeDebugInterface } from "./debug";
import { Game } from "./game";
import { Lobby } from "./home-screen";
import { pauseOnInterruptions } from "./interruptions";
import { type Parameters, readParameters } from "./parameters";
import type { Services } from "./services";
import { openStore } from "./store";

type Fail = (error: unknown) => void;

export function start(): void {
  const parameters = readParameters(location.href);
  const store = openStore();
  const wishes = [parameters.language, store.preferences().language, ...navigator.languages];
  const words = new Words(chooseLanguage(LANGUAGES, wishes) ?? "en");
  const layers = new Layers();
  const canvas = find<HTMLCanvasElement>("#stage");
  const failWith = (fault: Fault) => (error: unknown) => {
    console.error(error);
    showFault(fault, words, layers);
  };
  find("#splash").remove();

  const stage = attempt(
    () => new Stage({ canvas, quality: parameters.quality, reducedMotion }),
    failWith("webgl"),
  );
  if (!stage) return;
  attempt(() => {
    const audio = createAudio(store.preferences().muted);
    const recorder = createRecorder(canvas, audio);
    const services = {
      stage,
      store,
      audio,
      recorder,
      words,
      layers,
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
  const lobby = new Lobby(services, parameters);
  const game = new Game(services, lobby);
  const loop = new Loop({
    poll: listenToDevices(game.router),
    frame: (elapsed) => game.frame(elapsed),
    crash,
  });
  game.onClockStart = () => loop.clock.restart();
  loop.frozen = parameters.debug === "frozen";

  fillPauseCard();
  wireControls(game, services);
  pauseOnInterruptions(game, canvas, services);
  services.layers.onShow = watchSpotlight((free) => services.stage.setFreeArea(free));
  if (parameters.debug !== "off") exposeDebugInterface(game, loop, services);
  lobby.enter();
  loop.start();

  const { beat, replay } = lobby.challenge;
  const { language } = services.words;
  services.analytics.track("landing", {
    language,
    block: lobby.block,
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
