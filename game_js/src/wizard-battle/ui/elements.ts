type Child = Node | string | false | null | undefined;

/** `el("p.note.big", …)`. A string is always text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag as Tag);
  if (classes.length > 0) element.className = classes.join(" ");
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function withAttributes<Made extends Element>(
  element: Made,
  attributes: Record<string, string>,
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const element = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

const SMALLEST_FIT = 0.35;

/** Shrinks a box's `--fit` until all that it holds can be seen. */
export function fit(box: HTMLElement): void {
  for (let scale = 1; scale >= SMALLEST_FIT; scale -= 0.05) {
    box.style.setProperty("--fit", scale.toFixed(2));
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
}
