// What a page uses above the floor: its elements, attributes, policy, and inline scripts and styles.
import { parse } from "parse5";
import { checkScript } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";
import { data, entryAt, isTooNew } from "./support.mjs";

const WASM_KEYWORD = data.http.headers["Content-Security-Policy"]["script-src"]["wasm-unsafe-eval"];

export function checkPage(html) {
  return elementsOf(parse(html)).flatMap((element) =>
    [...inMarkup(element), ...inContent(element)].map((use) => ({
      ...use,
      where: `<${element.tagName}> ${use.where ?? ""}`.trim(),
    })),
  );
}

function elementsOf(node) {
  const below = ((node.content ?? node).childNodes ?? []).flatMap(elementsOf);
  return node.tagName ? [node, ...below] : below;
}

function inMarkup({ tagName, attrs, namespaceURI }) {
  const language = namespaceURI.endsWith("svg") ? data.svg : data.html;
  const element = entryAt(language.elements, tagName);
  const uses = attrs.flatMap(({ name, value }) => [
    { feature: `[${name}]`, entry: entryAt(element, name) ?? entryAt(language.global_attributes, name) },
    {
      feature: `[${name}=${value}]`,
      entry: entryAt(element, name, value) ?? entryAt(element, `${name}_${value}`),
    },
    ...(tagName === "meta" && value.includes("'wasm-unsafe-eval'")
      ? [{ feature: "'wasm-unsafe-eval'", entry: WASM_KEYWORD }]
      : []),
  ]);
  return [{ feature: `<${tagName}>`, entry: element }, ...uses].filter(({ entry }) => isTooNew(entry));
}

function inContent({ tagName, attrs, childNodes }) {
  const attribute = (wanted) => attrs.find(({ name }) => name === wanted)?.value ?? "";
  const text = childNodes[0]?.value ?? "";
  if (tagName === "style") return checkStyles(text);
  if (tagName === "script" && !attribute("type").includes("json")) return checkScript(text, () => ({}));
  return checkStyles(attribute("style"), "declarationList");
}
