// Uses above the floor that do no harm there. Each names a feature as the check does, where it may be, and why.
const ALLOWED = [
  { features: ["[name=viewport]", "[rel=manifest]"], why: "Phones have them, and a desk needs neither." },
  { features: ["overscroll-behavior"], why: "Without it, a list's end scrolls the page behind." },
  { features: ["scrollbar-width", "scrollbar-color"], why: "Without them, a scroll bar has its usual look." },
  { features: ["overflow-anchor"], why: "It turns off what a browser without it does not do." },
  { features: ["size-adjust"], why: "Without it, text moves a little when its font arrives." },
  { features: [":-moz-progress-bar"], why: "Firefox's own, in a rule apart from the others'." },
  { features: ["text-wrap"], why: "Without it, lines break less evenly." },
  {
    features: ["[inert]"],
    where: "shared/ui/screen-stack.ts",
    why: "Without it, aria-hidden, the style sheet and the stack's own hold on the focus do its work.",
  },
  { features: [".fetchPriority"], where: "node_modules/three/", why: "A hint, which is ignored." },
  {
    features: [
      "[drawable]",
      ".requestPaint()",
      ".getElementImageDefaultSize()",
      ".makeXRCompatible()",
      "XRWebGLLayer",
    ],
    where: "node_modules/three/",
    why: "Only HTML textures and WebXR reach them, and no game uses either.",
  },
];

export function isAllowed({ feature, where }) {
  return ALLOWED.some((allowed) => allowed.features.includes(feature) && where.includes(allowed.where ?? ""));
}
