import { find, setText } from "../../shared/ui/dom";
import type { Screens } from "./screens";
import type { GameTranslator } from "./text";

/** The dialog that takes a challenge as text, for hosts that keep a link's query from the game. */
export class PasteView {
  private readonly field = find<HTMLInputElement>("#paste-field");
  private readonly refusal = find("#paste .refusal");

  /** `take` tells whether the text held a challenge. */
  constructor(
    private readonly translator: GameTranslator,
    private readonly screens: Screens,
    private readonly take: (text: string) => boolean,
  ) {
    this.field.addEventListener("input", () => setText(this.refusal, ""));
    this.field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The focus is about to return to a button, which this Enter would press.
      event.preventDefault();
      this.submit();
    });
    // A paste needs no further press, and on the home screen not even the dialog.
    addEventListener("paste", (event) => {
      if (screens.screen !== "home" || (screens.overlay && screens.overlay !== "paste")) return;
      if (this.accept(event.clipboardData?.getData("text") ?? "")) event.preventDefault();
    });
  }

  open(): void {
    this.field.value = "";
    setText(this.refusal, "");
    this.screens.open("paste");
  }

  submit(): void {
    if (this.accept(this.field.value)) return;
    setText(this.refusal, this.translator.text("paste.none"));
    this.field.focus();
    this.field.select();
  }

  private accept(text: string): boolean {
    if (!this.take(text)) return false;
    this.screens.close("paste");
    find('[data-action="play"]').focus({ preventScroll: true });
    return true;
  }
}
