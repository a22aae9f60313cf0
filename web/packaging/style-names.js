// Style sheets share one set of names, and a browser lets the last definition win in silence.
// This Vite plugin refuses sheets whose names could collide.
//
// - A `@keyframes`, `@property`, `@counter-style` or container name is defined once.
// - Every `animation` names keyframes that exist, and not through a variable.
// - A selector with another sheet's class or a state also needs a class of its own sheet, as in
//   `.hero .caps`. `:where(.table) .message` does that without adding specificity.
//
// Biome's rule on descending specificity is off, since it flags selectors for unrelated elements.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { list, parse } from "postcss";
import selectorParser from "postcss-selector-parser";
import { SHARED, STATES } from "./shared-classes.js";

const SOURCES = join(import.meta.dirname, "../src");
const LISTED_OWNERS = new Map(
  Object.entries(SHARED).flatMap(([sheet, names]) => names.map((name) => [name, sheet])),
);

function readSheet(path) {
  const root = parse(readFileSync(join(SOURCES, path), "utf8"), { from: path });
  const sheet = {
    name: path.replaceAll(sep, "/"),
    selectors: [],
    classes: new Set(),
    definitions: [],
    animations: [],
  };
  root.walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    const selectors = selectorParser().astSync(rule.selector);
    sheet.selectors.push(...selectors.nodes);
    selectors.walkClasses(({ value }) => void sheet.classes.add(value));
  });
  root.walkAtRules(/^(keyframes|property|counter-style)$/, ({ name, params }) => {
    sheet.definitions.push(`@${name} ${params}`);
  });
  root.walkDecls(/^container(-name)?$/, ({ value }) => {
    sheet.definitions.push(...list.space(value.split("/")[0]).map((name) => `container ${name}`));
  });
  root.walkDecls(/^animation(-name)?$/, ({ value }) => {
    sheet.animations.push(...list.comma(value));
  });
  return sheet;
}

/** Each name that occurs more than once, with the sheets in which it does. */
function repeated(sheets, namesIn) {
  const places = new Map();
  for (const sheet of sheets) {
    for (const name of namesIn(sheet)) places.set(name, [...(places.get(name) ?? []), sheet.name]);
  }
  return [...places].filter(([, found]) => found.length > 1);
}

/** Whether the selector matches only on or near an element with a class that passes the test. */
function requires(selector, test) {
  return selector.nodes.some((node) =>
    node.type === "class"
      ? test(node.value)
      : [":is", ":where"].includes(node.value) && node.nodes.every((own) => requires(own, test)),
  );
}

/** The classes that a selector asks for. Those in `:not()` it only avoids. */
function wanted(selector) {
  return selector.nodes.flatMap((node) => {
    if (node.type === "class") return [node.value];
    return node.type === "pseudo" && node.value !== ":not" ? node.nodes.flatMap(wanted) : [];
  });
}

function* faultsIn(sheets) {
  for (const [name, found] of repeated(sheets, (sheet) => sheet.definitions)) {
    yield `${name} is defined in ${found.join(" and ")}. Rename one.`;
  }
  for (const [name, found] of repeated(sheets, (sheet) => sheet.classes)) {
    if (LISTED_OWNERS.has(name) || STATES.includes(name)) continue;
    yield `.${name} is in ${found.join(" and ")}. Rename one, or if they mean the same thing, list it in packaging/shared-classes.js.`;
  }
  const defined = new Set(sheets.flatMap((sheet) => sheet.definitions));
  for (const { name, selectors, animations } of sheets) {
    const owns = (own) => !STATES.includes(own) && (LISTED_OWNERS.get(own) ?? name) === name;
    for (const selector of selectors) {
      if (wanted(selector).every(owns) || requires(selector, owns)) continue;
      yield `${name} styles "${String(selector).trim()}" everywhere. Add a class that this sheet owns.`;
    }
    for (const animation of animations) {
      const named = list.space(animation).some((word) => defined.has(`@keyframes ${word}`));
      if (!named && animation !== "none") yield `${name} has no @keyframes for "${animation}".`;
    }
  }
}

function check() {
  const paths = readdirSync(SOURCES, { recursive: true }).filter((path) => path.endsWith(".css"));
  const faults = [...faultsIn(paths.sort().map(readSheet))];
  if (faults.length) throw new Error(`The style sheets' names are unsafe:\n${faults.join("\n")}`);
}

/** Under `dev` it checks after each edit of a sheet, and Vite shows the fault over the page. */
export const styleNames = {
  name: "style-names",
  buildStart() {
    if (this.environment.mode === "build") check();
  },
  hotUpdate({ file }) {
    if (file.endsWith(".css")) check();
  },
};
