/** Making elements. Text is only ever set as text. */

import { find } from "../shared/ui/dom";

type Child = Node | string | null | false | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;

const SVG = "http://www.w3.org/2000/svg";

/** A function among the attributes listens to the event of that name. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

export function icon(name: string): SVGElement {
  return shape("svg", { class: "icon", "aria-hidden": "true" }, shape("use", { href: `#icon-${name}` }));
}

export function iconButton(name: string, label: string, attributes: Attributes): HTMLButtonElement {
  return element(
    "button",
    { class: "button round", "aria-label": label, title: label, ...attributes },
    icon(name),
  );
}

export function onClick(selector: string, act: () => unknown): void {
  find(selector).addEventListener("click", act);
}

const shown = new WeakMap<Element, string>();

/**
 * Rebuilds a list when `state` differs from the last time, so that a click in progress is not lost.
 * The focus, and what is being typed, pass to the new element with the same `data-key`.
 */
export function redraw(parent: Element, state: unknown, children: () => Child[]): void {
  const wanted = JSON.stringify([state, document.documentElement.lang]);
  if (shown.get(parent) === wanted) return;
  shown.set(parent, wanted);
  const active = parent.contains(document.activeElement) ? document.activeElement : null;
  const typed = active instanceof HTMLInputElement && active.type === "text" ? active.value : null;
  parent.replaceChildren(...present(children()));
  const key = CSS.escape(active?.getAttribute("data-key") ?? "");
  const heir = parent.querySelector<HTMLElement>(`[data-key="${key}"]`);
  heir?.focus({ preventScroll: true });
  if (heir instanceof HTMLInputElement && typed !== null) heir.value = typed;
}

/** Leaves alone a field that is being typed in. */
export function setValue(field: HTMLInputElement | HTMLSelectElement, value: string | number): void {
  if (field.dataset.typing === undefined && field.value !== String(value)) field.value = String(value);
}

/** Calls `act` when typing in a field ends with a change. */
export function onTyped(field: HTMLInputElement, act: (text: string) => void): void {
  const stop = () => delete field.dataset.typing;
  field.addEventListener("input", () => field.setAttribute("data-typing", ""));
  field.addEventListener("blur", stop);
  field.addEventListener("change", () => {
    stop();
    act(field.value.trim());
  });
}

export function setOptions(
  select: HTMLSelectElement,
  options: [value: string, text: string][],
  value: string,
): void {
  redraw(select, options, () => options.map(([each, text]) => element("option", { value: each }, text)));
  setValue(select, value);
}

export function download(address: string): void {
  element("a", { href: address, download: "" }).click();
}

function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value || value === 0 || value === "")
      made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...present(children));
  return made;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}
