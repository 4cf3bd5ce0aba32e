import type { Analytics } from "../platform/analytics";
import type { GameAudio } from "../platform/audio";
import type { Recorder } from "../platform/recorder";
import type { Store } from "../platform/storage";
import type { Stage } from "../render/stage";
import type { Layers } from "../ui/layers";
import type { Notices } from "../ui/notices";
import type { Words } from "../ui/text";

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
