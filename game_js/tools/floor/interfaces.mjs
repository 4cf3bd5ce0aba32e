// The globals and members that scripts can reach, by name.
import { childrenOf, data, entryAt, isMissing } from "./support.mjs";

const { builtins } = data.javascript;
const INSTANCES = {
  console: "console",
  crypto: "Crypto",
  document: "Document",
  navigator: "Navigator",
  performance: "Performance",
  screen: "Screen",
};
// The data also has entries for parameters and behaviours, which are named in snake case.
const MEMBER = /^([a-z][A-Za-z\d]*)(_static)?$/;

const OWNERS = [
  ...childrenOf(builtins).map(([owner, parent]) => ({ owner, parent, isBuiltin: true })),
  ...childrenOf(builtins.Intl).map(([owner, parent]) => ({
    owner: `Intl.${owner}`,
    parent,
    isBuiltin: true,
  })),
  ...childrenOf(data.api).map(([owner, parent]) => ({ owner, parent, isBuiltin: false })),
];
// Iterator is a new name for an old prototype. Any other new owner is caught by its own name.
const MEMBERS = OWNERS.filter(({ owner, parent }) => !isMissing(parent) || owner === "Iterator").flatMap(
  ({ owner, parent, isBuiltin }) =>
    childrenOf(parent).flatMap(([key, entry]) => {
      const [, name, suffix] = key.match(MEMBER) ?? [];
      const isStatic = isBuiltin ? name in (globalThis[owner] ?? {}) : Boolean(suffix);
      return name ? [{ owner, name, entry, isBuiltin, isStatic }] : [];
    }),
);
const BY_NAME = new Map();
for (const member of MEMBERS.filter(({ isStatic }) => !isStatic)) {
  BY_NAME.set(member.name, [...(BY_NAME.get(member.name) ?? []), member]);
}

export function globalNamed(name) {
  const isInstance = Object.hasOwn(INSTANCES, name);
  return isInstance
    ? undefined
    : (entryAt(builtins, name) ?? entryAt(data.api, name) ?? entryAt(data.api.Window, name));
}

/** Such as Object.hasOwn or navigator.share. */
export function memberOfGlobal(owner, name) {
  const parent = entryAt(builtins, owner) ?? entryAt(data.api, INSTANCES[owner] ?? owner);
  return entryAt(parent, `${name}_static`) ?? entryAt(parent, name);
}

/** A member of a value whose type is unknown. It counts only if no type at the floor has one of that name. */
export function newMemberNamed(name) {
  const members = BY_NAME.get(name) ?? [];
  if (!members.every(({ entry }) => isMissing(entry))) return undefined;
  // The navigator and the window are reached by their names, and a name like `ink` is more often a game's own.
  return members.find(
    ({ owner, entry }) => !["Navigator", "Window"].includes(owner) && entry.__compat.status?.standard_track,
  );
}

/** What to take from a new browser to make it like the floor's: pairs of an owner and a member. */
export function missingAtTheFloor() {
  const globals = OWNERS.filter(({ parent }) => isMissing(parent));
  const members = MEMBERS.filter(({ entry }) => isMissing(entry));
  return [
    ...members.map(({ owner, name }) => [owner, name]),
    ...globals.map(({ owner }) => ["Window", owner]),
  ];
}
