const SPEECH_RATE = 0.9;

type Tongue = "en" | "zh";

/** Reading aloud, with the browser's own voices. */
export class Speech {
  private readonly synthesis = typeof speechSynthesis === "undefined" ? undefined : speechSynthesis;
  private isSpeaking = false;

  /** Voices often arrive after the page. */
  constructor(onVoices: () => void, signal: AbortSignal) {
    this.synthesis?.addEventListener?.("voiceschanged", onVoices, { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  get hasVoices(): boolean {
    return Boolean(this.voiceFor("en") ?? this.voiceFor("zh"));
  }

  say(sentence: string, tongue: Tongue): void {
    const voice = this.voiceFor(tongue);
    if (!voice || typeof SpeechSynthesisUtterance === "undefined") return;
    this.stop();
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, { voice, lang: voice.lang, rate: SPEECH_RATE });
    this.isSpeaking = true;
    this.synthesis?.speak(utterance);
  }

  stop(): void {
    // The queue is the whole page's, so it is left alone unless this game has used it.
    if (this.isSpeaking) this.synthesis?.cancel();
    this.isSpeaking = false;
  }

  /** One on this machine first, as the others need the internet. Hong Kong's would read Cantonese. */
  private voiceFor(tongue: Tongue): SpeechSynthesisVoice | undefined {
    const voices = (this.synthesis?.getVoices() ?? []).filter(
      ({ lang }) => lang.toLowerCase().startsWith(tongue) && !/^zh.HK/i.test(lang),
    );
    return voices.find(({ localService }) => localService) ?? voices[0];
  }
}
