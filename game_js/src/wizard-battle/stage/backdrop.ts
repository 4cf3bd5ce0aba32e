import { SeededRandom } from "../../shared/seeded-random";
import { svg } from "../ui/elements";

const [WIDTH, HEIGHT] = [2000, 400];
/** Each tower's middle, width and top. */
const TOWERS = [
  [520, 34, 268],
  [570, 48, 222],
  [626, 38, 250],
  [676, 30, 286],
  [1330, 32, 282],
  [1384, 50, 214],
  [1440, 34, 258],
  [1486, 28, 290],
  [130, 40, 250],
  [180, 30, 284],
  [1850, 44, 244],
] as const;

const shape = (look: string, d: string) => svg("path", { class: look, d });

function tower([x, width, top]: (typeof TOWERS)[number]): SVGElement[] {
  const half = width / 2;
  const walls = `M${x - half} ${HEIGHT}V${top}h-6L${x} ${top - width * 1.4}L${x + half + 6} ${top}h-6V${HEIGHT}z`;
  const flag = `M${x - 1} ${top - width * 1.3}v-22l18 6-16 6v10z`;
  return [shape("castle", walls + flag), shape("lit", `M${x - 4} ${top + 26}v-10a4 4 0 0 1 8 0v10z`)];
}

/** A castle at dusk. It is cut from the sides and the top to fit any screen. */
export function backdrop(): SVGElement {
  const random = new SeededRandom(7);
  const stars = Array.from({ length: 90 }, () => {
    const [x, y, r] = [random.between(0, WIDTH), random.between(0, 250), random.between(1.5, 5)];
    const star = shape(
      "lit",
      `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`,
    );
    star.setAttribute("opacity", random.between(0.3, 0.9).toFixed(2));
    return star;
  });
  const halo = (r: number, opacity: number) =>
    svg("circle", { class: "lit", cx: "1000", cy: "250", r: String(r), opacity: String(opacity) });
  return svg(
    "svg",
    {
      class: "backdrop",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "xMidYMax slice",
      "aria-hidden": "true",
    },
    ...stars,
    halo(215, 0.06),
    halo(165, 0.1),
    halo(122, 0.92),
    shape("castle", "M0 330q160-50 330-10t330-6 340 16 340-14 330 2 330-10V400H0z"),
    ...TOWERS.flatMap(tower),
    shape("hill", "M0 340q200-30 400 0t400 6 400-4 400-4 400 2V400H0z"),
    shape("ground", "M0 372q1000-44 2000 0V400H0z"),
  );
}
