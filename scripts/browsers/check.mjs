import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gapsInScripts } from "./scripts.mjs";
import { gapsInStyles } from "./styles.mjs";

/** What a module of core-js, or the dialog's polyfill, gives the page, as the check of scripts names it. */
function providedBy(input) {
  if (input.includes("node_modules/dialog-polyfill/")) return [".showModal", "HTMLDialogElement"];
  const [, owner, member] =
    /core-js\/modules\/(?:es|web)\.(?:([a-z-]+)\.)?([a-z-]+?)(?:-alternative|\.v2)?\.js$/.exec(input) ?? [];
  if (!member) return [];
  const camel = (words) => words.replace(/-./g, ([, letter]) => letter.toUpperCase());
  return owner ? [`.${camel(member)}`, `${camel(`-${owner}`)}.${camel(member)}`] : [camel(member)];
}

/** Throws if the built page, its libraries included, relies on anything that the oldest browsers lack. */
export async function checkBrowsers(root, { outputs }) {
  const polyfilled = new Set();
  const scripts = [];
  const gaps = [];
  for (const [path, { inputs }] of Object.entries(outputs)) {
    const provided = Object.keys(inputs).flatMap(providedBy);
    for (const name of provided) polyfilled.add(name);
    const text = await readFile(resolve(root, path), "utf8");
    if (path.endsWith(".css")) gaps.push(...gapsInStyles(text));
    // Polyfills name what they look for.
    else if (provided.length === 0) scripts.push(text);
  }
  gaps.push(...gapsInScripts(scripts, polyfilled));
  if (gaps.length === 0) return;
  const lines = new Set(gaps.map(({ name, browsers, near }) => `  ${name} is missing from ${browsers}: ${near}`));
  throw new Error(
    `The page would not work in its oldest browsers:\n${[...lines].join("\n")}\n` +
      "Do without, or add a polyfill to client-sdk/web/old-browsers, or give a style a fallback or an @supports. " +
      "A name that is checked for before its use goes in the list in scripts/browsers/scripts.mjs.",
  );
}
