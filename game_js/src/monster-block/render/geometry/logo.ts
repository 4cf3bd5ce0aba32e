import { Box2, type ShapePath, ShapeUtils, Vector2 } from "three";
import { type StrokeStyle, SVGLoader } from "three/addons/loaders/SVGLoader.js";
import { faces, type Shape, type Triple } from "./shapes";

type Triangle = [Vector2, Vector2, Vector2];

/** The logo appears about ten times, so an ornate one gets coarser curves. */
const TRIANGLE_BUDGET = 400;
const CURVE_DIVISIONS = [4, 2, 1];

/** The page's security policy blocks the styles of a parsed SVG, but not the attributes that mean the same. */
function withoutStyles(svg: string): string {
  const root = new DOMParser().parseFromString(
    svg.replace(/<(\/?)style\b/g, "<$1desc").replace(/\sstyle=/g, " data-style="),
    "image/svg+xml",
  ).documentElement;
  const apply = (node: Element, declarations: string) => {
    for (const [, name = "", value = ""] of declarations.matchAll(/([a-z][a-z-]*)\s*:\s*([^;]+)/g)) {
      node.setAttribute(name, value.trim());
    }
  };
  const sheets = [...root.querySelectorAll("desc")].map((sheet) => sheet.textContent).join("");
  for (const [, selectors = "", declarations = ""] of sheets.matchAll(/([^{}]+)\{([^{}]*)\}/g)) {
    for (const [selector] of selectors.matchAll(/[.#]?[a-z_][\w-]*/gi)) {
      for (const node of root.querySelectorAll(selector)) apply(node, declarations);
    }
  }
  for (const node of [root, ...root.querySelectorAll("*")])
    apply(node, node.getAttribute("data-style") ?? "");
  // The scenery has its own paint, and the loader warns about any that it cannot read.
  for (const node of [root, ...root.querySelectorAll("*")]) {
    if (node.getAttribute("fill") !== "none") node.removeAttribute("fill");
  }
  return new XMLSerializer().serializeToString(root);
}

function inThrees(points: Vector2[]): Triangle[] {
  return Array.from({ length: points.length / 3 }, (_, i) => points.slice(i * 3, i * 3 + 3) as Triangle);
}

function styleOf(path: ShapePath): StrokeStyle & { fill?: string; stroke?: string } {
  return path.userData.style as StrokeStyle;
}

function filled(path: ShapePath, divisions: number): Triangle[] {
  return path.toShapes().flatMap((outline) => {
    const { shape, holes } = outline.extractPoints(divisions);
    const triangles = ShapeUtils.triangulateShape(shape, holes);
    const points = [shape, ...holes].flat();
    return inThrees(triangles.flat().map((index) => points[index] as Vector2));
  });
}

function stroked(path: ShapePath, divisions: number): Triangle[] {
  return path.subPaths.flatMap((line) => {
    const corners = SVGLoader.pointsToStroke(line.getPoints(divisions), styleOf(path), divisions)?.attributes
      .position;
    if (!corners) return [];
    return inThrees(
      Array.from({ length: corners.count }, (_, i) => new Vector2(corners.getX(i), corners.getY(i))),
    );
  });
}

function inked(path: ShapePath, divisions: number): Triangle[] {
  const { fill, stroke = "none" } = styleOf(path);
  return [
    ...(fill === "none" ? [] : filled(path, divisions)),
    ...(stroke === "none" ? [] : stroked(path, divisions)),
  ];
}

function boundsOf(triangles: Triangle[]): Box2 {
  return new Box2().setFromPoints(triangles.flat());
}

/** A backing plate under the whole mark would turn it into a slab, since it is all one colour here. */
function withoutBacking(layers: Triangle[][]): Triangle[] {
  const [first = [], ...rest] = layers.filter((layer) => layer.length > 0);
  const size = boundsOf(first).getSize(new Vector2());
  const area = first.reduce((sum, triangle) => sum + Math.abs(ShapeUtils.area(triangle)), 0);
  const backs =
    rest.length > 0 && area > 0.75 * size.x * size.y && boundsOf(first).containsBox(boundsOf(rest.flat()));
  return backs ? rest.flat() : [...first, ...rest.flat()];
}

/** The brand's SVG as shapes for signs and the sculpture. */
export class Logo {
  private triangles: Triangle[] = [];
  private readonly bounds: Box2;

  constructor(svg: string) {
    const { paths } = new SVGLoader().parse(withoutStyles(svg));
    for (const divisions of CURVE_DIVISIONS) {
      this.triangles = withoutBacking(paths.map((path) => inked(path, divisions)));
      if (this.triangles.length <= TRIANGLE_BUDGET) break;
    }
    this.bounds = boundsOf(this.triangles);
  }

  /** Its size when it is as large as this space allows. */
  sizeWithin(width: number, height: number): Vector2 {
    const size = this.bounds.getSize(new Vector2());
    return size.multiplyScalar(Math.min(width / (size.x || 1), height / (size.y || 1)));
  }

  /** Upright, facing +Z and centred on its origin. */
  face(width: number, height: number): Shape {
    return faces(...this.fitted(width, height));
  }

  /** The walls that run back from `face` by this depth. */
  sides(width: number, height: number, depth: number): Shape {
    const edges = this.fitted(width, height).flatMap((corners) =>
      corners.map((corner, index) => [corner, corners[(index + 1) % 3] as Triple] as const),
    );
    const known = new Set(edges.map(String));
    const outline = edges.filter(([from, to]) => !known.has(String([to, from])));
    return faces(...outline.map(([a, b]): Triple[] => [a, [a[0], a[1], -depth], [b[0], b[1], -depth], b]));
  }

  private fitted(width: number, height: number): Triple[][] {
    const centre = this.bounds.getCenter(new Vector2());
    const scale = this.sizeWithin(width, height).x / this.bounds.getSize(new Vector2()).x;
    return this.triangles
      .filter((triangle) => ShapeUtils.area(triangle) !== 0)
      .map((triangle) => {
        // An SVG's Y runs downward, which reverses the winding.
        const wound = ShapeUtils.isClockWise(triangle) ? triangle : triangle.toReversed();
        return wound.map(({ x, y }): Triple => [(x - centre.x) * scale, (centre.y - y) * scale, 0]);
      });
  }
}
