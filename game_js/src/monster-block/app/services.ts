import type { Analytics } from "../../shared/analytics";
import type { GameAudio } from "../../shared/sound/player";
import type { Translator } from "../../shared/text/translator";
import type { Notices } from "../../shared/ui/notices";
import type { ScreenStack } from "../../shared/ui/screen-stack";
import type { Recorder } from "../../shared/video/recorder";
import type { GameRenderer } from "../render/renderer";
import type { Store } from "./store";

/** What the parts of the application share, made once at start-up. */
export interface Services {
  renderer: GameRenderer;
  store: Store;
  audio: GameAudio;
  analytics: Analytics;
  recorder: Recorder;
  translator: Translator;
  screens: ScreenStack;
  notices: Notices;
}
