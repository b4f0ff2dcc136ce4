import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { child, data, lacking } from "./support.mjs";

const { builtins, regular_expressions: patterns } = data.javascript;
const interfaces = { ...data.api, ...builtins };

/** The code that names these asks first whether they are there, does no harm without them, or is never reached in a browser. */
const guarded = new Set([
  "document.exitFullscreen",
  "document.fullscreenElement",
  "document.fullscreenEnabled",
  ".requestFullscreen",
  "navigator.userActivation",
  "navigator.vibrate",
  "navigator.wakeLock",
  // Preact and its signals
  ".moveBefore",
  "Symbol.dispose",
  // uPlot
  ".movementX",
  ".movementY",
  // zod
  "Error.captureStackTrace",
  // Colyseus and its msgpackr
  ".bytes",

  "SharedArrayBuffer",
  "WebTransport",
]);

/** Objects that code reaches by a global name. */
const instances = {
  window: "Window",
  self: "Window",
  globalThis: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
  performance: "Performance",
};
/** What a page handles every day. The members of other interfaces have too many plain words for names. */
const everyday =
  /^(Node|Element|HTML\w*Element|\w*Event|EventTarget|Abort\w+|Request|Response|Headers|URL\w*|Blob|File|ReadableStream)$/;

function isOnInstances(owner, feature) {
  return owner in builtins ? String(feature.__compat.spec_url).includes("prototype") : everyday.test(owner);
}

/** Members whose name nothing in the oldest browsers has, so that the name alone gives them away. */
function newMembers() {
  const found = new Map();
  const old = new Set();
  for (const [owner, members] of Object.entries(interfaces)) {
    for (const [name, feature] of Object.entries(members)) {
      const browsers = lacking(feature);
      if (!browsers) old.add(name);
      else if (isOnInstances(owner, feature)) found.set(name, { browsers, method: owner in builtins });
    }
  }
  for (const name of old) found.delete(name);
  return found;
}

function globalNamed(name) {
  return child(interfaces, name) ?? child(data.api.Window, name);
}

function keyOf({ computed, key, property = key }) {
  return computed ? undefined : (property.name ?? property.value);
}

/** The names that the page's own objects have. */
function namesDefinedBy(node) {
  if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression" && /Function/.test(node.right.type))
    return [keyOf(node.left)];
  if (node.type === "ObjectExpression") return node.properties.filter(({ key }) => key).map(keyOf);
  return node.type === "MethodDefinition" || node.type === "PropertyDefinition" ? [keyOf(node)] : [];
}

function gapsInPattern(pattern, flags) {
  const gaps = [];
  try {
    // Safari 15 and Chromium 94 read the patterns of ES2022, but for lookbehind.
    const literal = parseRegExpLiteral(`/${pattern}/${flags}`, { ecmaVersion: 2022 });
    visitRegExpAST(literal, {
      onAssertionEnter: ({ kind }) =>
        kind === "lookbehind" && gaps.push(["lookbehind", lacking(patterns.lookbehind_assertion)]),
    });
  } catch (error) {
    gaps.push([`a regular expression (${error.message})`, "Chromium 94 and iOS 15"]);
  }
  return gaps;
}

function gapsAt(node, members) {
  // A pattern may be put together from pieces of text.
  const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
  if (typeof text === "string" && /\(\?<[=!]/.test(text))
    return [["lookbehind", lacking(patterns.lookbehind_assertion)]];
  if (node.regex) return gapsInPattern(node.regex.pattern, node.regex.flags);
  if (node.type === "Identifier") return [[node.name, lacking(globalNamed(node.name))]];
  if (node.type === "Property" && keyOf(node) === "style" && node.value.type === "ObjectExpression") {
    const names = namesDefinedBy(node.value).map((name) => String(name).replace(/[A-Z]/g, "-$&").toLowerCase());
    return names.map((name) => [`the style ${name}`, lacking(child(data.css.properties, name))]);
  }
  if (node.callee?.name === "RegExp") {
    // esbuild turns a literal that the browsers cannot parse into such a call, which then throws instead.
    const [pattern, flags = ""] = node.arguments.map(({ value }) => value);
    return typeof pattern === "string" ? gapsInPattern(new RegExp(pattern, flags).source, flags) : [];
  }
  if (node.callee?.type === "MemberExpression") {
    const name = keyOf(node.callee);
    return node.optional || ownerOf(node.callee) ? [] : [[`.${name}`, members.get(name)?.browsers]];
  }
  if (node.type !== "MemberExpression" || node.computed) return [];
  const name = keyOf(node);
  const owner = ownerOf(node);
  // A method of the language is judged where it is called.
  if (!owner) return members.get(name)?.method === false ? [[`.${name}`, members.get(name).browsers]] : [];
  if (owner === data.api.Window) return [[name, lacking(globalNamed(name))]];
  return [[`${node.object.name}.${name}`, lacking(child(owner, `${name}_static`) ?? child(owner, name))]];
}

function ownerOf({ object: { name } }) {
  return name && child(interfaces, child(instances, name) ?? name);
}

/**
 * What minified scripts rely on and the oldest browsers lack, but for the names in `polyfilled`. There are no types to
 * go by, so a new method that shares its name with an old one, or with one of the page's own, is missed.
 */
export function gapsInScripts(scripts, polyfilled) {
  const members = newMembers();
  const trees = scripts.map((code) => parse(code, { ecmaVersion: 2022, sourceType: "module" }));
  for (const tree of trees)
    full(tree, (node) => {
      for (const name of namesDefinedBy(node)) members.delete(name);
    });
  const gaps = [];
  for (const [index, tree] of trees.entries()) {
    full(tree, (node) => {
      for (const [name, browsers] of gapsAt(node, members)) {
        if (!browsers || guarded.has(name) || polyfilled.has(name)) continue;
        gaps.push({ name, browsers, near: scripts[index].slice(Math.max(node.end - 70, 0), node.end + 30) });
      }
    });
  }
  return gaps;
}
