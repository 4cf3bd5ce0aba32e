// The check must refuse what the floor's browsers lack, and nothing that they have or that has a fallback.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FLOOR } from "./tools/bundling.mjs";
import { checkPage } from "./tools/floor/pages.mjs";
import { checkScript } from "./tools/floor/scripts.mjs";
import { checkStyles } from "./tools/floor/styles.mjs";
import { data } from "./tools/floor/support.mjs";

const features = (uses) => uses.map(({ feature }) => feature).join(", ");

test.each([
  ["a.toSorted()", ".toSorted()"],
  ["a?.toReversed()", ".toReversed()"],
  ["a.at(-1)", ".at()"],
  ["a[`findLast`](f)", ".findLast()"],
  ["class Ray { at(t, target) {} } a.at(-1)", ".at()"],
  ["class Ray { at(t, target) {} } ray.at(1, b)", ""],
  ["Array.prototype.at.call(a, -1)", ".at"],
  ["spot.at + 1", ""],
  ["Object.hasOwn(a, b)", "Object.hasOwn"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["window.crypto.randomUUID()", "crypto.randomUUID"],
  ["structuredClone(a)", "structuredClone"],
  ["globalThis.structuredClone(a)", "structuredClone"],
  ["new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["new Intl.DurationFormat()", "Intl.DurationFormat"],
  ["typeof OffscreenCanvas < `u` && new OffscreenCanvas(1, 1)", ""],
  ["navigator.vibrate(9)", "navigator.vibrate"],
  ["navigator.vibrate?.(9)", ""],
  ["if (navigator.share) navigator.share(a)", ""],
  ["a.values().map(f)", "an iterator's map()"],
  ["Object.values(a).map(f).flat().includes(b.replaceAll(c, d))", ""],
  ["context.roundRect(0, 0, 1, 1)", ".roundRect()"],
  ["if (!a.inert) a.inert = true", ".inert"],
  ["if (`inert` in a) a.inert = true", ""],
  ["a.toggleAttribute(`inert`)", "[inert]"],
  ["a.style.translate = b", "translate"],
  ["a.style.setProperty(`height`, `9dvh`)", "dvh"],
  ["a.animate([{ scale: 2, offset: 0.5 }])", "scale"],
  ["a.closest(`b:has(c)`)", ":has"],
  ["/(?<=a)b/", "a lookbehind"],
  ["RegExp(`a`, `v`)", "the v flag"],
  ["class A { static {} }", "a static block"],
  ["class A { #a = 1; b() { this.#a ??= 2 } }", ""],
])("script %s: %s", (code, refused) => {
  expect(features(checkScript(code, () => ({})))).toBe(refused);
});

const MIX = "color-mix(in srgb, red, blue)";

test.each([
  [`a { color: ${MIX} }`, "color-mix()"],
  [`a { color: red; color: ${MIX} }`, ""],
  [`a { color: ${MIX}; color: red }`, "color-mix()"],
  ["a { color: red; color: color-mix(in srgb, var(--b), blue) }", "color-mix()"],
  [`a { --b: red; --b: ${MIX} }`, "color-mix()"],
  [`@supports (color: ${MIX}) { a { --b: ${MIX} } }`, ""],
  [`@supports not (color: ${MIX}) { a { color: ${MIX} } }`, "color-mix()"],
  [`@supports (color: ${MIX}) { a { scale: 2 } } b { color: ${MIX} }`, "scale, color-mix()"],
  ["a { height: calc(100dvh - 1px) }", "dvh"],
  ["a { height: 100vh; height: 100dvh }", ""],
  ["a { width: 5cqw }", "cqw"],
  ["@keyframes a { to { rotate: 1deg } }", "rotate"],
  ["a { transform: rotate(1deg) scale(2); inset: 0; aspect-ratio: 1; gap: min(1px, 1vw) }", ""],
  ["a { overflow: clip }", "overflow: clip"],
  ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
  ["a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }", ""],
  ["a:is(b:has(c)) { top: 0 }", ":has"],
  ["a { & b { top: 0 } }", "nesting"],
  ["@container (min-width: 1px) { a { top: 0 } }", "@container"],
  ["@layer a { b { top: 0 } }", "@layer"],
  ["@media (width < 1px) { a { top: 0 } }", "a range in a media query"],
])("style %s: %s", (text, refused) => {
  expect(features(checkStyles(text))).toBe(refused);
});

test.each([
  [
    `<meta http-equiv="Content-Security-Policy" content="script-src 'wasm-unsafe-eval'">`,
    "'wasm-unsafe-eval'",
  ],
  ["<div inert popover></div>", "[inert], [popover]"],
  ["<template><search></search></template>", "<search>"],
  ["<script>a.at(-1)</script>", ".at()"],
  [`<style>a { color: ${MIX} }</style>`, "color-mix()"],
  ['<p style="scale: 2">', "scale"],
  ['<button hidden><svg><use href="#a"/></svg></button>', ""],
])("page %s: %s", (html, refused) => {
  expect(features(checkPage(html))).toBe(refused);
});

test("the features that the watchdog asks for came with the floor's releases", () => {
  const watchdog = readFileSync(new URL("../templates/page/watchdog.html.jinja", import.meta.url), "utf8");
  expect(watchdog).toContain('"AbstractRange" in window && CSS.supports("selector(:focus-visible)")');
  expect({
    chrome: data.api.AbstractRange.__compat.support.chrome.version_added,
    safari: data.css.selectors["focus-visible"].__compat.support.safari.version_added,
  }).toEqual(FLOOR);
});
