import { colours, palette } from "#data/wizard-battle";

/** On the game's own element, since a shadow root has no `:root`. */
export function applyColours(root: HTMLElement): void {
  for (const [name, colour] of [palette.ui, ...Object.values(colours)].flatMap(Object.entries))
    root.style.setProperty(`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`, colour);
}
