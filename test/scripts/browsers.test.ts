import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gapsInScripts } from "../../scripts/browsers/scripts.mjs";
import { gapsInStyles } from "../../scripts/browsers/styles.mjs";
import { buildWeb } from "../../scripts/build-web.mjs";

/** Runs the real build on a page made of these files. */
function buildOf(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "manalog-page-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ "package.json": "{}", "shared/none.ts": "", ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return buildWeb(root, join(root, "out"));
}

test.each([
  ["console.log(/(?<!a)b/)", "lookbehind is missing from iOS 15"],
  ['console.log(RegExp(name + "(?<=a)"))', "lookbehind is missing from iOS 15"],
  ["console.log(/[\\p{L}--a]/v)", "a regular expression"],
  ["console.log(history.state.toReversed())", ".toReversed is missing from Chromium 94 and iOS 15"],
  ["console.log(history.state.isWellFormed())", ".isWellFormed is missing"],
  ["console.log(Object.groupBy([], String))", "Object.groupBy is missing"],
  ["console.log(structuredClone({}))", "structuredClone is missing"],
  ["console.log(window.requestIdleCallback(alert))", "requestIdleCallback is missing from iOS 15"],
  ["console.log(AbortSignal.timeout(1))", "AbortSignal.timeout is missing"],
  ["console.log(crypto.randomUUID())", "crypto.randomUUID is missing from iOS 15"],
  ["document.forms[0].requestSubmit()", ".requestSubmit is missing from iOS 15"],
  ["document.body.firstChild.showModal()", ".showModal is missing from iOS 15"],
  ["document.body.inert = true", ".inert is missing"],
  ["console.log({ style: { rotate: name } })", "the style rotate is missing from Chromium 94"],
])("the build refuses a library with %s", async (code, complaint) => {
  const files = { "client-sdk/web/main.tsx": 'import "library";', "node_modules/library/index.js": code };
  await expect(buildOf(files)).rejects.toThrow(complaint);
});

test.each([
  ["a { height: 1dvh }", "the unit dvh"],
  ["a { --gap: 1px; --gap: 1svh }", "the unit svh"],
  ["a:has(b) { color: red }", ":has"],
  ["a { color: color-mix(in srgb, var(--a), blue) }", "color-mix()"],
  ["a { translate: 1px }", "translate"],
  ["a { overflow: clip }", "overflow: clip"],
  ["@container (width > 1px) { a { color: red } }", "@container"],
])("the build refuses the style %s", async (css, feature) => {
  const files = { "client-sdk/web/main.tsx": 'import "./a.css";', "client-sdk/web/a.css": css };
  await expect(buildOf(files)).rejects.toThrow(`${feature} is missing`);
});

test("what is polyfilled, the page's own, or has a fallback passes", () => {
  const code = "a.toSorted(); a.union({ union() {} }); a.flatMap(/(?<name>a)/d)";
  expect(gapsInScripts([code], new Set([".toSorted"]))).toEqual([]);
  expect(gapsInStyles("a { height: 1vh; height: 1dvh } @supports selector(:has(a)) { a:has(b) { top: 0 } }")).toEqual(
    [],
  );
});
