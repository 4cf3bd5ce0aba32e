/** The order of drawing. Opaque things go from near to far, so that hidden pixels are never shaded. */
export const ORDER = {
  // First, since it marks the stencil that the rest obey.
  monster: -2,
  debris: -1,
  city: 0,
  markings: 1,
  ground: 2,
  // Translucent from here on.
  table: 3,
  contact: 4,
  groundMarks: 5,
  windows: 6,
  monsterGlass: 6.5,
  ghost: 7,
  fadedMask: 8,
  faded: 9,
  outlines: 9.5,
  overlay: 10,
} as const;
