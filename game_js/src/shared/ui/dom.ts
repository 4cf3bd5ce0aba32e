export function find<Found extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function findAll<Found extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

/** Leaves equal text alone, so that a screen can be redrawn on every frame at no cost. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Writes a screen's `data-value` slots. Null hides the slot together with its label. */
export function slotsOf(root: HTMLElement): (values: Record<string, string | null>) => void {
  const slots = new Map(findAll("[data-value]", root).map((slot) => [slot.dataset.value, slot]));
  return (values) => {
    for (const [name, value] of Object.entries(values)) {
      const slot = slots.get(name);
      if (!slot) throw new Error(`#${root.id} has no slot named ${name}.`);
      setText(slot, value ?? "");
      (slot.closest(".stat") ?? slot).toggleAttribute("hidden", value === null);
    }
  };
}

export function cloneTemplate(id: string): HTMLElement {
  return find("*", document.importNode(find<HTMLTemplateElement>(`#${id}`).content, true));
}

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return lessMotion.matches;
}

export function bump(element: HTMLElement, scale: number): void {
  if (!reducedMotion())
    element.animate({ transform: [`scale(${scale})`, "none"] }, { duration: 220, easing: "ease-out" });
}
