import type { Analytics } from "../../shared/analytics";
import type { GameAudio } from "../../shared/sound/player";
import type { Words } from "../../shared/text/translator";
import type { Notices } from "../../shared/ui/notices";
import type { Layers } from "../../shared/ui/screen-stack";
import type { Recorder } from "../../shared/video/recorder";
import type { Stage } from "../render/renderer";
import type { Store } from "./store";

/** What the parts of the application share, made once at start-up. */
export interface Services {
  stage: Stage;
  store: Store;
  audio: GameAudio;
  analytics: Analytics;
  recorder: Recorder;
  words: Words;
  layers: Layers;
  notices: Notices;
}
