/**
 * Makes an element like its fresh copy while keeping the nodes that stay, and so the focus, a phone's keyboard,
 * what was typed and what was unfolded. An element with `data-keep` belongs to another script. One with
 * `data-stays` is told by the server only once, and so is not hidden again.
 */
export function patch(shown: Element, fresh: Element): void {
  if (shown.hasAttribute("data-keep")) return;
  if (shown.hasAttribute("data-stays") && fresh.hasAttribute("hidden")) return;
  patchAttributes(shown, fresh);
  const wanted = [...fresh.childNodes];
  const spare = [...shown.childNodes];
  const pairs = wanted.map((node) => {
    const found = spare.findIndex((candidate) => keyOf(candidate) === keyOf(node));
    return [node, found < 0 ? undefined : spare.splice(found, 1)[0]] as const;
  });
  for (const node of spare) node.remove();
  let place = shown.firstChild;
  for (const [node, kept] of pairs) {
    // Moving a node would take the focus from it, so only the others move.
    const holdsFocus = kept?.contains(shown.ownerDocument.activeElement);
    if (kept && (kept === place || holdsFocus)) place = kept.nextSibling;
    else shown.insertBefore(kept ?? node, place);
    if (kept instanceof Element) patch(kept, node as Element);
    else if (kept && kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
}

/** Two fields are the same only under one name, so that a value never lands in another's field. */
function keyOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeName;
  const naming = node.nodeName === "OPTION" ? ["value"] : ["id", "name", "action"];
  return [node.nodeName, ...naming.map((name) => node.getAttribute(name))].join(" ");
}

/** A browser leaves alone the value of a field that was typed in, whatever its attribute becomes. */
function patchAttributes(shown: Element, fresh: Element): void {
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || name === "selected" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}
