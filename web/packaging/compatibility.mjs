// Checks the style sheets and scripts under src/ against the oldest browsers, by MDN's tables.
// The build lowers syntax and adds prefixes, so this looks for what it cannot supply.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";
import { parseSync, Visitor } from "vite";
import { OLDEST } from "./oldest-browsers.js";

// Node 20 warns of an import of JSON.
const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");

/** Features that an old browser may lack, each with what happens there. */
const DISPENSABLE = {
  "navigator.share": "the text is copied",
  "navigator.canShare": "the file is downloaded",
  "navigator.userActivation": "a sound is tried anyway",
  "navigator.vibrate": "its switch is hidden",
  ".readText()": "Paste opens a field to paste into",
  ".estimate()": "the snapshot is kept without asking how much room there is",
  "window.scheduler": "the frame lays out and paints at once",
  "navigator.wakeLock": "the screen may dim",
  "-webkit-tap-highlight-color": "there is no highlight to hide",
  "forced-color-adjust": "there are no forced colours",
  "text-wrap": "lines are less even",
  "font-family: ui-monospace": "the next font is used",
  "@page": "the printer's own margins are used",
};

const NEWEST = Object.fromEntries(Object.keys(OLDEST).map((browser) => [browser, Infinity]));

const lacking = (feature, versions = OLDEST) =>
  Object.entries(versions).flatMap(([browser, version]) => {
    const since = (first) => Boolean(first) && Number(first.replace("≤", "")) <= Number(version);
    const has = (own) => since(own.version_added) && !since(own.version_removed) && !own.flags;
    return [feature.__compat.support[browser]].flat().some(has) ? [] : `${browser} ${version}`;
  });

const children = (node) => Object.entries(node ?? {}).filter(([name]) => name !== "__compat");
const descendants = (node) => children(node).flatMap((own) => [own, ...descendants(own[1])]);
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);
const byName = (entries) => (name) => entries.find(([own]) => own === name)?.[1];

const cssFunction = byName([...children(css.types), ...descendants(css.types)]);
const cssUnit = (unit) =>
  /^cq/.test(unit)
    ? css.types.length.container_query_length_units
    : /^dv/.test(unit)
      ? css.types.length.viewport_percentage_units_dynamic
      : css.types.length[unit];

/** Each use as its name, its entry in the tables if it has one, and its line. */
function* usesInStyles(text) {
  const nodes = [];
  const sheet = postcss.parse(text);
  sheet.walkAtRules("supports", (guarded) => void guarded.remove());
  sheet.walk((node) => void nodes.push(node));
  for (const node of nodes) {
    const use = (name, feature) => [name, feature, node.source.start.line];
    if (node.type === "rule") {
      for (const name of all(node.selector, /::?([\w-]+)/g))
        yield use(`:${name}`, css.selectors[name]);
    } else if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      yield use(`@${node.name}`, rule);
      for (const name of all(node.params, /\(([\w-]+)/g)) yield use(name, rule?.[name]);
    } else if (node.type === "decl") {
      const { prop, parent } = node;
      const value = node.value.replace(/"[^"]*"/g, '""');
      const property =
        (parent.type === "atrule" && css["at-rules"][parent.name]?.[prop]) || css.properties[prop];
      yield use(prop, property);
      const words = prop in DISPENSABLE ? [] : all(value, /([\w-]+)/g);
      for (const word of words) yield use(`${prop}: ${word}`, property?.[word]);
      for (const name of all(value, /([\w-]+)\(/g)) yield use(`${name}()`, cssFunction(name));
      for (const unit of all(value, /\d([a-z]+)\b/g)) yield use(unit, cssUnit(unit));
      if (prop === "content" && value.includes("/")) yield use("content: … / …", property.alt_text);
    }
  }
}

const GLOBALS = { ...api, ...javascript.builtins };
const OWNERS = { ...GLOBALS, Window: { ...GLOBALS, ...api.Window } };
const INSTANCES = {
  navigator: "Navigator",
  document: "Document",
  window: "Window",
  crypto: "Crypto",
};
const ownerOf = ({ name }) => name && OWNERS[INSTANCES[name] ?? name];
const methods = new Map();
for (const [name, feature] of Object.values(GLOBALS).flatMap(descendants)) {
  // A name that not even today's browsers all have is more likely a method of our own.
  if (!feature.__compat || lacking(feature, NEWEST).length) continue;
  methods.set(name, [...(methods.get(name) ?? []), feature]);
}

/** An object's type is not known here, so a method passes if any type has it early enough. */
const anyMethod = (name) =>
  methods.get(name)?.find((feature) => !lacking(feature).length) ?? methods.get(name)?.[0];

function usesInScript(path, text) {
  const uses = [];
  const use = (name, feature, { start }) =>
    uses.push([name, feature, text.slice(0, start).split("\n").length]);
  const called = ({ callee }) => {
    const { name, property, object, computed } = callee;
    if (name) use(name, OWNERS.Window[name], callee);
    else if (property && !computed && !ownerOf(object)) {
      use(`.${property.name}()`, anyMethod(property.name), property);
    }
  };
  const member = ({ object, property }) => {
    const owner = ownerOf(object);
    const feature = owner?.[`${property.name}_static`] ?? owner?.[property.name];
    use(`${object.name}.${property.name}`, feature, property);
  };
  const visitor = { CallExpression: called, NewExpression: called, MemberExpression: member };
  new Visitor(visitor).visit(parseSync(path, text).program);
  return uses;
}

const faults = [];
const excused = new Set();
for (const name of readdirSync("src", { recursive: true })) {
  if (!/\.(css|tsx?)$/.test(name) || /\.test\.ts$|^testing/.test(name)) continue;
  const path = `src/${name}`;
  const text = readFileSync(path, "utf8");
  for (const [use, feature, line] of name.endsWith(".css")
    ? usesInStyles(text)
    : usesInScript(path, text)) {
    const browsers = feature?.__compat ? lacking(feature) : [];
    if (!browsers.length) continue;
    if (use in DISPENSABLE) excused.add(use);
    else faults.push(`${path}:${line}: ${use} is not in ${browsers.join(", ")}`);
  }
}
for (const use of Object.keys(DISPENSABLE)) {
  if (!excused.has(use)) faults.push(`compatibility.mjs: ${use} no longer needs its excuse`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
