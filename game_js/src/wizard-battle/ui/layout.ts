/** Each layout's size in em. The root's font size is the largest at which it fits. */
const LAYOUTS = { wide: [64, 48], tall: [27, 52], short: [56, 26] } as const;
const SHORTEST_WIDE_PIXELS = 480;

/** By the game's own box rather than the window, as it may be a part of a page. */
export function layOut(root: HTMLElement): void {
  const { clientWidth: width, clientHeight: height } = root;
  if (width === 0 || height === 0) return;
  const isShort = height < SHORTEST_WIDE_PIXELS && width > height * 1.6;
  const layout = width < height * 0.85 ? "tall" : isShort ? "short" : "wide";
  const [across, down] = LAYOUTS[layout];
  root.dataset.layout = layout;
  root.style.fontSize = `${Math.min(width / across, height / down)}px`;
}
