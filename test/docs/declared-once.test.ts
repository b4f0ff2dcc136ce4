import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { build, type Plugin } from "esbuild";
import { afterAll, expect, test } from "vitest";

// The steps in CONTRIBUTING.md, taken on a copy of the source. Nothing is touched but the files named here.

const additions: Record<string, [after: RegExp, text: string]> = {
  "shared/table/remarks/commands.ts": [
    /export const remarkCommands = \[/,
    `command({ type: "toast", title: "Raise a toast", group, sender: "gm", does: "Drinks to someone",
       fields: { cups: forGm("Cups raised", z.int()) } }),`,
  ],
  "shared/table/remarks/remarks.ts": [
    /export const remarkDeciders[^=]*= \{/,
    `toast: (play, { cups }) => void play.emit({ type: "toasted", cups }),`,
  ],
  "shared/table/remarks/events.ts": [
    /export const remarkEvents = \{/,
    `toasted: event({ mentions: nobodyElse, tell: ({ cups }) => ({ text: cups + " cups go up." }), record: changesNothing }),`,
  ],
  "shared/core/sheet.ts": [/export const sheetFields = \{/, `renown: whenOpen("Renown", z.nullish(whole(0, 9))),`],
};

const adding: Plugin = {
  name: "additions",
  setup(bundle) {
    bundle.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const [after, text] = additions[relative(".", path).replaceAll("\\", "/")] ?? [];
      return after && { loader: "ts", contents: readFileSync(path, "utf8").replace(after, `$&${text}`) };
    });
  },
};

const folder = mkdtempSync(join(tmpdir(), "manalog-declared-"));
afterAll(() => rmSync(folder, { recursive: true }));
const parts = [
  "test/support/table.ts",
  "shared/engine.ts",
  "client-sdk/web/forms/specs/all.ts",
  "client-sdk/web/forms/values.ts",
  "scripts/command-tables.ts",
];
const outfile = join(folder, "copy.cjs");
await build({
  stdin: { contents: parts.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: "." },
  bundle: true,
  platform: "node",
  outfile,
  plugins: [adding],
});
const copy = createRequire(import.meta.url)(outfile);
const manual = copy.withTables(readFileSync("docs/commands.md", "utf8"));

test("a new command and its event are played, told, refused, guarded, given a form and put in the manual", async () => {
  const table = await copy.tableAfter({ type: "toast", cups: 3 });
  expect((await table.ask({ type: "log" })).entries[0].text).toBe("3 cups go up.");
  expect((await table.send({ type: "toast", cups: "many" })).message).toBe("Cups raised must be a whole number.");
  expect((await table.send({ type: "toast", cups: 1 }, copy.player())).code).toBe("forbidden");
  expect((await table.ask({ type: "log" }, copy.player())).entries[0].command).toEqual({ type: "toast" });
  expect(copy.forms.toast).toMatchObject({
    title: "Raise a toast",
    fields: [{ label: "Cups raised", control: { kind: "number" } }],
  });
  expect(manual).toContain("| `toast` | `cups` | Drinks to someone |");
});

test("a new field of a sheet is kept, edited and emptied in its form, hidden when masked, and put in the manual", async () => {
  const bard = {
    type: "character.add",
    id: "bard",
    name: "Bard",
    system: "none",
    hp: 5,
    renown: 4,
    visibility: "masked",
  };
  const table = await copy.tableAfter(bard);
  const sight = () => copy.sightOf(table.state, 0, copy.gmSeat);
  expect(
    JSON.stringify([copy.sightOf(table.state, 0, copy.player()), await table.ask({ type: "log" }, copy.player())]),
  ).not.toContain("renown");
  expect((await table.send({ ...bard, id: "other", renown: 10 })).message).toBe("Renown must be at most 9.");
  const form = copy.forms["character.edit"];
  expect(form.fields).toContainEqual(expect.objectContaining({ key: "renown", label: "Renown" }));
  const values = copy.openValues(form, { type: "character.edit", id: "bard" }, sight());
  expect(values.renown).toBe(4);
  await table.play(copy.commandFrom(form, { ...values, renown: undefined }, sight(), true));
  expect(sight().characters.bard.sheet).not.toHaveProperty("renown");
  expect(manual).toContain("| `renown?` | Renown | A whole number, 0 to 9; or `null` |");
});
