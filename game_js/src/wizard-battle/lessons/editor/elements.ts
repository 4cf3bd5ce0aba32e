/** Whatever is given as a child is text or a node, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(
  name: string,
  label: string,
  act: () => void,
  className = "button",
): HTMLButtonElement {
  // The second click of a double one would land on whatever has taken the button's place.
  const onclick = ({ detail }: MouseEvent) => {
    if (detail <= 1) act();
  };
  return make("button", { type: "button", name, className, onclick }, label);
}

/** A line that a screen reader speaks when it changes. */
export function liveLine(className: string, role: "alert" | "status"): HTMLParagraphElement {
  const line = make("p", { className });
  line.setAttribute("role", role);
  return line;
}
