// What a script uses above the floor without testing for it. Types are gone by now, so it goes by names.
import { parseSync } from "vite";
import { globalNamed, memberOfGlobal, newMemberNamed } from "./interfaces.mjs";
import { checkStyles } from "./styles.mjs";
import { data, entryAt, isMissing, isTooNew } from "./support.mjs";
import { inSyntax, textOf } from "./syntax.mjs";

const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
const QUERIES = ["querySelector", "querySelectorAll", "closest", "matches"];
const ITERATORS = ["keys", "values", "entries", "matchAll"];

/** `locate` gives the source file and line of an offset in the code. */
export function checkScript(code, locate) {
  const { program, errors } = parseSync("script.js", code, { preserveParens: false });
  if (errors.length > 0) throw new Error(`A script does not parse: ${errors[0].message}`);
  const nodes = flatten(program);
  const variables = new Set(nodes.flatMap(variablesOf));
  const definitions = gather(nodes, definitionOf, () => "bundle");
  const tests = gather(nodes, testOf, (node) => locate(node.start).file);

  return nodes.flatMap((node) => {
    const uses = [...inSyntax(node), ...inStrings(node), ...inNames(node, variables)];
    if (uses.length === 0) return [];
    const place = locate((node.property ?? node).start);
    return uses
      .filter((use) => !tests(place.file, use.name).some((test) => test.isExplicit || !isAssigned(node)))
      .filter((use) => !definitions("bundle", use.name).some((own) => use.couldBe?.(own)))
      .map(({ feature, entry }) => ({ feature, entry, where: place.where }));
  });
}

function flatten(node, parent, all = []) {
  const children = Object.values(node).flat();
  all.push(Object.assign(node, { parent }));
  // A shorthand property has one node as its key and its value.
  for (const child of children)
    if (child?.type && !child.parent && child !== parent) flatten(child, node, all);
  return all;
}

/** Returns a look-up of what `read` finds, by scope and name. */
function gather(nodes, read, scopeOf) {
  const found = new Map();
  for (const node of nodes) {
    const item = read(node);
    if (!item?.name) continue;
    const key = `${scopeOf(node)} ${item.name}`;
    found.set(key, [...(found.get(key) ?? []), item]);
  }
  return (scope, name) => found.get(`${scope} ${name}`) ?? [];
}

const memberName = (node) => (node?.computed ? textOf(node.property) : node?.property?.name);
const nameOf = (node) =>
  node.type === "ChainExpression" ? nameOf(node.expression) : (memberName(node) ?? node.name);
const isAssigned = (node) => node.parent.type === "AssignmentExpression" && node.parent.left === node;

function variablesOf(node) {
  const bound = (pattern) => {
    if (!pattern) return [];
    if (pattern.type === "Identifier") return [pattern.name];
    return (
      pattern.elements ??
      pattern.properties ?? [pattern.left ?? pattern.value ?? pattern.argument]
    ).flatMap(bound);
  };
  return [node.id, node.param, ...(node.params ?? [])].flatMap(bound);
}

/** A member that the code gives to an object of its own. */
function definitionOf(node) {
  const isOwnField = node.type === "AssignmentExpression" && node.left.object?.type === "ThisExpression";
  if (!isOwnField && (!node.key || node.parent.type === "ObjectPattern")) return undefined;
  const required = (node.value ?? node.right)?.params?.filter((param) => param.type === "Identifier");
  return { name: isOwnField ? memberName(node.left) : node.key.name, parameters: required?.length };
}

/** A name that the code tests for. Reading `inert` is no test of it, so only an explicit test excuses a write. */
function testOf(node) {
  if (node.operator === "typeof") return { name: nameOf(node.argument), isExplicit: true };
  if (node.operator === "in") return { name: textOf(node.left), isExplicit: true };
  if (node.optional) return { name: memberName(node.callee ?? node.object) };
  if (node.operator === "!") return { name: memberName(node.argument) };
  const condition = node.type === "LogicalExpression" ? node.left : node.test;
  return { name: memberName(condition?.right ?? condition) };
}

function inNames(node, variables) {
  const missing = (feature, name, entry) => (isMissing(entry) ? [{ feature, name, entry }] : []);
  const { parent, object } = node;
  if (node.type === "Identifier") {
    const isLabel =
      (parent.property === node || (parent.key === node && !parent.shorthand)) && !parent.computed;
    return isLabel || variables.has(node.name) ? [] : missing(node.name, node.name, globalNamed(node.name));
  }
  const name = memberName(node);
  if (!name || !object || memberName(object) === "style" || memberName(object) === "dataset") return [];
  if (GLOBAL_OBJECTS.includes(object.name)) return missing(name, name, globalNamed(name));
  const owner = GLOBAL_OBJECTS.includes(object.object?.name) ? memberName(object) : object.name;
  const known = owner && !variables.has(owner) && memberOfGlobal(owner, name);
  if (known) return missing(`${owner}.${name}`, name, known);
  if (ITERATORS.includes(memberName(object.callee)) && object.callee.object.name !== "Object") {
    return missing(`an iterator's ${name}()`, name, memberOfGlobal("Iterator", name));
  }
  return inMemberOfUnknownType(node, name);
}

function inMemberOfUnknownType(node, name) {
  const member = newMemberNamed(name);
  if (!member) return [];
  const given = node.parent.callee === node ? node.parent.arguments.length : undefined;
  if (member.isBuiltin && given === undefined && memberName(node.object) !== "prototype") return [];
  // Three.js has an at() of two arguments, which must not excuse an array's.
  const couldBe = (own) => !member.isBuiltin || own.parameters <= given;
  return [{ feature: given === undefined ? `.${name}` : `.${name}()`, name, entry: member.entry, couldBe }];
}

/** Selectors, styles and attributes that a script writes. */
function inStrings(node) {
  const declaration = (name, value) => {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return checkStyles(`${property}:${textOf(value) ?? 0}`, "declarationList");
  };
  if (node.type === "AssignmentExpression" && memberName(node.left.object) === "style") {
    const name = memberName(node.left) ?? "";
    return name === "cssText"
      ? checkStyles(textOf(node.right) ?? "", "declarationList")
      : declaration(name, node.right);
  }
  const method = memberName(node.callee);
  const [first, second] = node.arguments ?? [];
  if (method === "animate" && first) {
    const keys = (first.elements ?? [first]).flatMap((frame) => frame.properties ?? []);
    return keys
      .filter(({ key }) => key?.name && key.name !== "offset")
      .flatMap(({ key, value }) => declaration(key.name, value));
  }
  const text = textOf(first);
  if (!text) return [];
  if (method === "setProperty") return declaration(text, second);
  if (QUERIES.includes(method)) return checkStyles(`${text}{}`);
  const attribute = /^(set|toggle)Attribute$/.test(method) && entryAt(data.html.global_attributes, text);
  return isTooNew(attribute) ? [{ feature: `[${text}]`, name: text, entry: attribute }] : [];
}
