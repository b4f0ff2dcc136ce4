import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages } from "../package/pages.js";
import { root } from "../support/build-folder.js";

const read = (path: string) => readFileSync(join(root, path), "utf8");

const links = [...pages.map(({ path }) => path), "CHANGELOG.md", "examples/third-system/README.md"].flatMap((path) =>
  [...read(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => ({
    path,
    to: file ? join(dirname(path), file) : path,
    anchor,
  })),
);

/** As GitHub makes them of a page's headings. */
const anchorsOf = (path: string) =>
  [...read(path).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link in the manual leads to a file, and to a heading if it names one", () => {
  expect(links.filter(({ to }) => !existsSync(join(root, to)))).toEqual([]);
  const anchored = links.filter(({ anchor }) => anchor);
  expect(anchored.length).toBeGreaterThan(20);
  expect(anchored.filter(({ to, anchor }) => !anchorsOf(to).includes(anchor!))).toEqual([]);
});

test("the README leads to every page", () => {
  const listed = links.filter(({ path }) => path === "README.md").map(({ to }) => to);
  expect(pages.map(({ path }) => path).filter((path) => !listed.includes(path))).toEqual(["README.md"]);
});
