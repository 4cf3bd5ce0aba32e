import { svg } from "./elements";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
/** Filled on a grid of 24. */
const SOLID = {
  red: "M12 1c1 5 8 7.5 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.300 2 1 3 2 3.5C8.5 8 9.5 4 12 1z",
  play: "M7 3.5v17L21 12z",
  pause: "M5.5 4h5v16h-5zM13.5 4h5v16h-5z",
  skip: "M4 4v16l12-8zM17 4h3.5v16H17z",
  star: "M12 1l3.2 7 7.6.900-5.6 5.2 1.5 7.5-6.7-3.8-6.7 3.8 1.5-7.5L1.2 8.9 8.8 8z",
  double: "M14 1 4 14h6l-1 9 11-14h-6.5z",
  hint: "M12 1.5a7.5 7.5 0 0 0-4 13.8V18h8v-2.7a7.5 7.5 0 0 0-4-13.8zM9 19.5h6V22H9z",
  crown: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 14H4z",
};
const DRAWN = {
  blue: "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3M3 10.4l4.2-1.2L6 5M21 13.6l-4.2 1.2L18 19M3 13.6l4.2 1.2L6 19M21 10.4l-4.2-1.2L18 5",
  freeze: "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM9.5 2h5M10 10v6M14 10v6",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  undo: "M8.5 4 4 8.5 8.5 13M4 8.5h10a5.75 5.75 0 0 1 0 11.5H9",
  accept: "M4 13l5.5 5.5L20 6",
  exit: "M10 4H5v16h5M15 7.5l4.5 4.5-4.5 4.5M19 12H10",
  clear: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
};

export type IconName = keyof typeof SOLID | keyof typeof DRAWN;

export function icon(name: IconName): SVGElement {
  const look = name in SOLID ? "icon" : "icon drawn";
  const path = svg("path", { d: { ...SOLID, ...DRAWN }[name] });
  return svg("svg", { class: look, viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
