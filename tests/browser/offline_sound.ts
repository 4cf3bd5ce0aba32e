// Lets test_sound.py render the game's sounds to samples.
import type { Cue } from "../../game_js/src/monster-block/sound/cues";
import { RECIPES } from "../../game_js/src/monster-block/sound/recipes";
import { createSynth } from "../../game_js/src/shared/sound/synth";

// A new compressor takes a moment to open up.
const LEAD_IN_SECONDS = 0.3;

// Noise and pitch are random; measurements of them should not be.
let seed = 1;
Math.random = () => {
  seed = (seed * 48_271) % (2 ** 31 - 1);
  return seed / 2 ** 31;
};

async function renderSound(cues: Cue[], seconds: number, sampleRate: number): Promise<string> {
  const context = new OfflineAudioContext(1, (LEAD_IN_SECONDS + seconds) * sampleRate, sampleRate);
  const synth = createSynth(context, RECIPES);
  synth.output.connect(context.destination);
  for (const cue of cues) synth.play({ ...cue, delay: LEAD_IN_SECONDS + (cue.delay ?? 0) });
  const samples = (await context.startRendering()).getChannelData(0).slice(LEAD_IN_SECONDS * sampleRate);
  return btoa(Array.from(new Uint8Array(samples.buffer), (byte) => String.fromCharCode(byte)).join(""));
}

Object.assign(window, { renderSound, soundNames: Object.keys(RECIPES) });
