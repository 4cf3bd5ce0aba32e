// Finds what a designer would object to on the screen that is showing.
function layoutFaults(): string[] {
  const screen = document.querySelector(".screen:not([inert]):not([hidden])") as HTMLElement;
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const lines = textLines(screen);
  for (const [index, { text, box, owner }] of lines.entries()) {
    const frame =
      owner.closest("button, a, .panel, .block-panel")?.getBoundingClientRect() ??
      new DOMRect(0, 0, innerWidth, innerHeight);
    const spills = box.left < frame.left - 1 || box.right > frame.right + 1;
    const offScreen = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const elided =
      owner.scrollWidth > owner.clientWidth + 1 && getComputedStyle(owner).overflowX !== "visible";
    if (spills || offScreen || elided) faults.push(`"${text}" is clipped`);
    if (Number.parseFloat(getComputedStyle(owner).fontSize) < 15) faults.push(`"${text}" is under 15 px`);
    for (const other of lines.slice(0, index))
      if (overlap(box, other.box)) faults.push(`"${text}" overlaps "${other.text}"`);
  }
  const controls = [...screen.querySelectorAll<HTMLElement>("button, a, input")].filter(
    (control) => control.offsetParent,
  );
  for (const [index, control] of controls.entries()) {
    const box = control.getBoundingClientRect();
    const name = control.outerHTML.slice(0, 80);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is under 44 px`);
    if (controls.slice(0, index).some((other) => overlap(box, other.getBoundingClientRect())))
      faults.push(`${name} overlaps`);
  }
  return faults;
}

function textLines(root: HTMLElement): { text: string; box: DOMRect; owner: HTMLElement }[] {
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const owner = node.parentElement as HTMLElement;
    const text = node.textContent?.trim();
    // Labels for screen readers are clipped away.
    if (!text || !owner.checkVisibility() || getComputedStyle(owner).clipPath !== "none") continue;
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

function overlap(a: DOMRect, b: DOMRect): boolean {
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  );
}

Object.assign(globalThis, { layoutFaults });
