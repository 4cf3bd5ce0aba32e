// Finds what a designer would object to on the screen that is showing.

interface Line {
  text: string;
  box: DOMRect;
  owner: HTMLElement;
}

/** Whatever is drawn as a box of its own. */
const BOXES =
  "button, a, input, .score, .clock, .rival, .combo, .progress, .stick, .prompt[data-kind], .challenge, .block-panel, .panel, .standing, .tripo-promo, .advice, .ending, .badge";
/** Two figures closer than this, in pixels, read as one. */
const FIGURE_GAP = 5;

function layoutFaults(): string[] {
  const screen = document.querySelector(".screen:not([inert]):not([hidden])") as HTMLElement;
  const lines = textLines(screen);
  const boxes = [...screen.querySelectorAll<HTMLElement>(BOXES)].filter(isShown);
  const scrolls =
    screen.scrollHeight > screen.clientHeight + 1 && getComputedStyle(screen).overflowY !== "hidden";
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
    ...(scrolls ? [`the screen is ${screen.scrollHeight - screen.clientHeight} px too tall`] : []),
    ...lines.flatMap((line, index) => lineFaults(line, lines.slice(0, index), boxes)),
    ...boxes.flatMap((box, index) => boxFaults(box, boxes.slice(0, index))),
  ];
}

function lineFaults({ text, box, owner }: Line, earlier: Line[], boxes: HTMLElement[]): string[] {
  const faults = [];
  const frame = owner.closest(BOXES)?.getBoundingClientRect() ?? viewport();
  const elided = owner.scrollWidth > owner.clientWidth + 1 && getComputedStyle(owner).overflowX !== "visible";
  if (!isInside(box, frame) || !isInside(box, viewport()) || elided) faults.push("is clipped");
  if (Number.parseFloat(getComputedStyle(owner).fontSize) < 15) faults.push("is under 15 px");
  const widened = new DOMRect(box.x - FIGURE_GAP, box.y, box.width + 2 * FIGURE_GAP, box.height);
  for (const other of earlier) {
    const bothFigures = [owner, other.owner].every((each) => each.matches("dd, dt, b"));
    const apart = bothFigures && owner.parentElement !== other.owner.parentElement;
    if (overlap(apart ? widened : box, other.box)) faults.push(`runs into "${other.text}"`);
  }
  for (const other of boxes) {
    const isStranger =
      !other.contains(owner) && !other.contains(owner.closest(".badge")?.parentElement ?? null);
    if (isStranger && overlap(box, other.getBoundingClientRect())) faults.push(`is on ${nameOf(other)}`);
  }
  return faults.map((fault) => `"${text}" ${fault}`);
}

function boxFaults(element: HTMLElement, earlier: HTMLElement[]): string[] {
  const faults = [];
  const box = element.getBoundingClientRect();
  const frame = element.closest(".picker")?.getBoundingClientRect() ?? viewport();
  if (!isInside(box, frame)) faults.push("is cut off");
  if (element.matches("button, a, input") && Math.min(box.width, box.height) < 43.5)
    faults.push("is under 44 px");
  for (const other of earlier) {
    if (!other.contains(element) && overlap(box, other.getBoundingClientRect()))
      faults.push(`overlaps ${nameOf(other)}`);
  }
  return faults.map((fault) => `${nameOf(element)} ${fault}`);
}

/** What lies over the monster, whose box on the screen is given. */
function covering(left: number, top: number, right: number, bottom: number): string[] {
  const monster = new DOMRect(left, top, right - left, bottom - top);
  return [...document.querySelectorAll<HTMLElement>(`#round :is(${BOXES}, .banner)`)]
    .filter((element) => isShown(element) && overlap(monster, element.getBoundingClientRect()))
    .map((element) => `${nameOf(element)} covers the monster`);
}

/** A tile that is scrolled wholly out of the picker is not on show. */
function isShown(element: HTMLElement): boolean {
  const tile = element.closest(".picker > *");
  const inView =
    !tile ||
    overlap(tile.getBoundingClientRect(), (tile.parentElement as HTMLElement).getBoundingClientRect());
  return inView && element.checkVisibility();
}

function textLines(root: HTMLElement): Line[] {
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const owner = node.parentElement as HTMLElement;
    const text = node.textContent?.trim();
    // Labels for screen readers are clipped away.
    if (!text || !isShown(owner) || getComputedStyle(owner).clipPath !== "none") continue;
    const range = document.createRange();
    range.selectNode(node);
    // A font's line is taller than its letters.
    const size = Number.parseFloat(getComputedStyle(owner).fontSize) * 0.8;
    for (const { x, y, width, height } of range.getClientRects()) {
      lines.push({ text, owner, box: new DOMRect(x, y + (height - size) / 2, width, size) });
    }
  }
  return lines;
}

function nameOf({ dataset, className }: HTMLElement): string {
  return `[${dataset.action ?? dataset.monster ?? dataset.touch ?? className}]`;
}

function viewport(): DOMRect {
  return new DOMRect(0, 0, innerWidth, innerHeight);
}

function isInside(box: DOMRect, frame: DOMRect): boolean {
  return (
    Math.max(
      frame.left - box.left,
      box.right - frame.right,
      frame.top - box.top,
      box.bottom - frame.bottom,
    ) <= 1
  );
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  );
}

Object.assign(globalThis, { layoutFaults, covering });
