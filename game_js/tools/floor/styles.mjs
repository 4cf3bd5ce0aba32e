// What a style sheet uses above the floor, with no fallback.
import { generate, parse, property, walk } from "css-tree";
import { childrenOf, data, entryAt, isTooNew } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = new Map(
  [types.color, types.image, types.gradient, types["easing-function"], types["basic-shape"], types].flatMap(
    childrenOf,
  ),
);
// The data has one entry for a family of units, whose description lists them.
const UNITS = new Map(
  childrenOf(types.length).flatMap(([name, entry]) => {
    const listed = entry.__compat.description?.matchAll(/<code>(\w+)<\/code>/g) ?? [];
    return [name, ...Array.from(listed, (match) => match[1])].map((unit) => [unit, entry]);
  }),
);

/** `context` is css-tree's: "declarationList" for a style attribute, "selectorList" for a query. */
export function checkStyles(text, context = "stylesheet") {
  const found = [];
  const tested = [];
  const report = (uses, where) => {
    const untested = uses.filter(({ entry }) => !tested.flat().some((test) => test.entry === entry));
    found.push(...untested.map((use) => ({ ...use, where })));
  };
  const isTest = (node) => node.type === "Atrule" && node.name === "supports";
  walk(parse(text, { context, parseCustomProperty: true }), {
    enter(node) {
      if (isTest(node)) tested.push(testedBy(node.prelude));
      if (this.atrulePrelude && isTest(this.atrule)) return;
      const where = this.rule ? generate(this.rule.prelude) : "";
      if (node.type === "Declaration") {
        const descriptors = this.rule ? undefined : entryAt(atRules, this.atrule?.name ?? "");
        report(inDeclaration(node, this.block?.children.toArray() ?? [], descriptors), where);
      } else {
        report(inStructure(node), where);
      }
    },
    leave(node) {
      if (isTest(node)) tested.pop();
    },
  });
  return found;
}

function testedBy(condition) {
  const uses = [];
  walk(condition, (node) => {
    uses.push(...(node.type === "Declaration" ? inDeclaration(node, []) : inStructure(node)));
  });
  return /\bnot\b/.test(generate(condition)) ? [] : uses;
}

function inStructure(node) {
  switch (node.type) {
    case "Atrule":
      return tooNew(`@${node.name}`, entryAt(atRules, node.name));
    case "Feature":
      return tooNew(`@media (${node.name})`, entryAt(atRules.media, node.name.replace(/^m(in|ax)-/, "")));
    case "FeatureRange":
      return tooNew("a range in a media query", atRules.media.range_syntax);
    case "NestingSelector":
      return tooNew("nesting", selectors.nesting);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return tooNew(`:${node.name}`, entryAt(selectors, node.name));
    case "Nth":
      return node.selector ? tooNew(":nth-child(of)", selectors["nth-child"].of_syntax) : [];
    default:
      return [];
  }
}

function inDeclaration(declaration, block, descriptors) {
  const { basename, vendor, custom } = property(declaration.property);
  const entry = entryAt(descriptors ?? properties, basename);
  const twins = block.filter((other) => other.property && property(other.property).basename === basename);
  const prefixes = [vendor, ...twins.map((twin) => property(twin.property).vendor)];
  if (isTooNew(entry, prefixes)) return vendor ? [] : [{ feature: basename, entry }];
  // A value with var() is accepted unread, so it displaces the declaration before it even where it fails.
  const canFallBack = !custom && !generate(declaration.value).includes("var(");
  const earlier = twins.slice(0, twins.indexOf(declaration));
  if (canFallBack && earlier.some((twin) => inValue(twin, entry, prefixes).length === 0)) return [];
  return inValue(declaration, entry, prefixes);
}

function inValue(declaration, entry, prefixes) {
  const uses = [];
  walk(declaration.value, (node) => {
    if (node.type === "Dimension") uses.push(...tooNew(node.unit, UNITS.get(node.unit.toLowerCase())));
    if (node.type === "Identifier") {
      uses.push(...tooNew(`${declaration.property}: ${node.name}`, entryAt(entry, node.name), prefixes));
    }
    if (node.type === "Function") {
      uses.push(...tooNew(`${node.name}()`, FUNCTIONS.get(node.name.toLowerCase())));
      const relative = entryAt(types.color, node.name, "relative_syntax");
      if (node.children.first?.name === "from") uses.push(...tooNew(`${node.name}(from)`, relative));
    }
  });
  return uses;
}

function tooNew(feature, entry, prefixes = []) {
  return isTooNew(entry, prefixes) ? [{ feature, entry }] : [];
}
