import type { SoundPlayer } from "../../shared/sound/player";
import type { Notices } from "../../shared/ui/notices";
import type { Recorder } from "../../shared/video/recorder";
import type { GameRenderer } from "../render/renderer";
import type { Round } from "../sim";
import type { SoundName } from "../sound/recipes";
import type { Screens } from "../ui/screens";
import type { GameTranslator } from "../ui/text";
import type { Analytics } from "./analytics";
import type { SavedRounds } from "./saved-rounds";
import type { Store } from "./store";

/** What the parts of the application share, made once at start-up. */
export interface Services {
  renderer: GameRenderer;
  store: Store;
  savedRounds: SavedRounds;
  audio: SoundPlayer<SoundName>;
  analytics: Analytics;
  recorder: Recorder<Round>;
  translator: GameTranslator;
  screens: Screens;
  notices: Notices;
}
