// Syntax above the floor. The bundler lowers most of it, but not regular expressions or a page's own scripts.
import { data, isMissing } from "./support.mjs";

const { builtins, classes, operators, statements, regular_expressions: patterns } = data.javascript;
const FLAGS = { d: builtins.RegExp.hasIndices, v: builtins.RegExp.unicodeSets };

export function inSyntax(node) {
  return candidates(node)
    .map(([feature, entry]) => ({ feature, entry }))
    .filter(({ entry }) => isMissing(entry));
}

function candidates(node) {
  if (node.regex) return inPattern(node.regex.pattern, node.regex.flags);
  if (node.callee?.name === "RegExp") return inPattern(...node.arguments.map(textOf));
  if (node.type === "StaticBlock") return [["a static block", classes.static.initialization_blocks]];
  if (node.left?.type === "PrivateIdentifier") return [["#field in", classes.private_class_fields_in]];
  if (node.type === "ImportExpression" && node.options) {
    return [["import() with options", operators.import.options_parameter]];
  }
  if (node.kind?.endsWith("using")) return [["using", statements.using]];
  return [];
}

function inPattern(pattern = "", flags = "") {
  return [
    ...(/(?<!\\)\(\?<[=!]/.test(pattern) ? [["a lookbehind", patterns.lookbehind_assertion]] : []),
    ...(/(?<!\\)\(\?[ims-]+:/.test(pattern) ? [["a pattern modifier", patterns.modifier]] : []),
    ...Array.from(flags, (flag) => [`the ${flag} flag`, FLAGS[flag]]),
  ];
}

/** A string's text, with a placeholder for what a template inserts. */
export function textOf(node) {
  if (node?.type === "TemplateLiteral") return node.quasis.map((part) => part.value.cooked).join("0");
  return typeof node?.value === "string" ? node.value : undefined;
}
