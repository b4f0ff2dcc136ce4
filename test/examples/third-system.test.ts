import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { testFolder } from "../support/stores.js";
import { spectator, tableAfter } from "../support/table.js";
import { cast, fight, foe, mira, next, outcome, rest, rules, seen, story } from "../table/party.js";

const mage = mira(5, { system: "slots", visibility: "masked" }, { class: "mage" });

/** A copy of the engine whose only change is the line that the example's README gives. */
async function engineWithSlots(): Promise<any> {
  const [line] = /^export .*$/m.exec(await readFile("examples/third-system/README.md", "utf8"))!;
  const outfile = join(await testFolder(), "engine.mjs");
  await build({
    stdin: {
      contents: `export * from "./shared/engine.ts";
        export { tableAfter } from "./test/support/table.ts";
        export { schemaSource } from "./server/rooms/typed/source.ts";`,
      resolveDir: ".",
    },
    bundle: true,
    format: "esm",
    platform: "node",
    outfile,
    plugins: [
      {
        name: "register",
        setup: (bundler) =>
          bundler.onLoad({ filter: /systems[\\/]registered\.ts$/ }, async ({ path }) => ({
            contents: `${await readFile(path, "utf8")}${line}`,
            loader: "ts",
          })),
      },
    ],
  });
  return import(pathToFileURL(outfile).href);
}

test("one folder and one line add a magic system, for which the whole table works", async () => {
  expect(await outcome(await tableAfter(), mage)).toBe("invalid");
  const engine = await engineWithSlots();
  const fireball = cast("mira", "Fireball", { targets: ["ogre"], rolls: { damage: 20, "save:ogre": 18 } });
  const table = await engine.tableAfter(mage, foe(), mira(6, { id: "rival" }), fight("mira", "rival"), fireball);
  const sight = () => table.sightFor(engine.gmSeat);
  expect([seen(table, "mira").slots, seen(table, "ogre").hp]).toEqual([{ level1: 4, level2: 3, level3: 0 }, 190]);
  expect(engine.explain(sight(), "characters.mira.slots.level3").text).toBe("level3 0 = 1 (a day) - 1 (spent)");
  expect(engine.schemaSource()).toContain('slots: t.map("float64")');
  expect(await story(table)).toContain("Mira spends a level-3 slot.");
  expect(await story(table, spectator)).not.toContain("slot");

  await table.play(next, next);
  expect(engine.forecastCast(sight(), fireball)).toMatchObject({
    castable: false,
    why: "Mira has no level-3 slot left for Fireball.",
  });
  await table.play({ type: "strike", seq: 5 }, cast("mira", "Shield"), next, next);
  expect([seen(table, "mira").slots, seen(table, "ogre").hp]).toEqual([{ level1: 3, level2: 3, level3: 1 }, 200]);

  await table.play(
    { type: "meditate", by: "mira" },
    next,
    next,
    fireball,
    { type: "encounter.end" },
    rules({ slotsAtMost: 5 }),
  );
  expect(seen(table, "mira")).toMatchObject({
    slots: { level1: 5, level3: 0 },
    effects: [{ spell: "Shield", endsAt: 51 }],
  });
  await table.play(rest(8));
  expect(seen(table, "mira")).toMatchObject({ slots: { level3: 1 }, effects: [] });
  expect((await table.reopen()).view).toEqual(table.view);
});
