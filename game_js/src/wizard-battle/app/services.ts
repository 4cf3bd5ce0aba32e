import type { SoundPlayer } from "../../shared/sound/player";
import type { Sound } from "../sound/recipes";
import type { Speech } from "../sound/speech";
import type { Stage } from "../stage/stage";
import type { Kit } from "../ui/kit";
import type { Host } from "./host";
import type { Shell } from "./shell";
import type { Stores } from "./stores";
import type { Time } from "./time";

/** What outlasts a battle. */
export interface Services {
  host: Host;
  kit: Kit;
  shell: Shell;
  stage: Stage;
  stores: Stores;
  time: Time;
  sound: SoundPlayer<Sound>;
  speech: Speech;
  isMuted(): boolean;
  soundButton(): HTMLElement;
}
