import { describe, expect, test } from "vitest";
import { tableAfter } from "../../support/table.js";
import { ada, cast, edit, mira, rest, seen, set, track, wait } from "../../table/party.js";

const fireball = cast("mira", "Fireball");
const fireballs = (count: number) => Array(count).fill(fireball);

describe("M10: strain", () => {
  test("the text's example: five fireballs strain twice, a cantrip more makes 51, and 102 is heavy strain", async () => {
    const table = await tableAfter(mira(), ...fireballs(5));
    expect(track(table, "mira")).toMatchObject({
      tolerance: 17,
      usage: 50,
      strain: 2,
      condition: "normal",
      untilStrain: 1,
    });
    await table.play(cast("mira", "Ray of Frost"));
    expect(track(table, "mira")).toMatchObject({ usage: 51, strain: 3, condition: "strained", tolerance: 17, tap: 3 });
    for (const command of fireballs(5)) await table.play(wait(20), command);
    expect(track(table, "mira")).toMatchObject({ usage: 101, strain: 5, condition: "strained" });
    await table.play(cast("mira", "Ray of Frost"));
    expect(track(table, "mira")).toMatchObject({ usage: 102, strain: 6, condition: "heavily-strained", tap: 0 });
  });

  test("one cast can strain more than once, and the rest carries over", async () => {
    const table = await tableAfter(mira(3, { abilities: { int: 8 } }), { ...fireball, force: true });
    expect(track(table, "mira")).toMatchObject({ tolerance: 5, strain: 2, untilStrain: 5 });
    await table.play(cast("mira", "Magic Missile", { force: true }));
    expect(track(table, "mira").untilStrain).toBe(2);
  });

  test("sustaining and overtapping add no usage", async () => {
    const table = await tableAfter(mira(), cast("mira", "Blink"), wait(600), { type: "overtap", by: "mira" });
    expect(track(table, "mira").usage).toBe(5);
  });

  test("tolerance is never under 1", async () => {
    expect(track(await tableAfter(mira(1, { abilities: { int: 3 } })), "mira").tolerance).toBe(1);
  });
});

describe("M11: conditions and rest", () => {
  test.each([
    [2, "normal", 0, true, false],
    [3, "strained", 2, false, false],
    [6, "heavily-strained", 6, false, true],
  ])(
    "strain %i of a tap of 6 is %s: -%i to Str, Dex and the casting score",
    async (strain, condition, less, canRun, halfSpeed) => {
      const table = await tableAfter(mira(), set("mira", "strain", strain));
      expect(track(table, "mira")).toMatchObject({ condition, canRun, halfSpeed });
      expect(seen(table, "mira").abilities).toEqual({
        str: 10 - less,
        dex: 10 - less,
        con: 10,
        int: 20 - less,
        wis: 10,
        cha: 10,
      });
      expect(seen(table, "mira").saves.ref).toBe(0 - less / 2);
    },
  );

  test("an odd tap is halved without rounding: 2 of 5 is not yet strained", async () => {
    const table = await tableAfter(mira(5), set("mira", "strain", 2));
    expect(track(table, "mira").condition).toBe("normal");
  });

  test("neither magic, nor waiting, nor a new level lifts a condition", async () => {
    const table = await tableAfter(mira(), ada(13), set("mira", "strain", 6));
    const healing = ["Heal", "Restoration, Greater", "Dispel Magic"].map((spell) =>
      cast("ada", spell, { targets: ["mira"] }),
    );
    await table.play(...healing.flatMap((spell) => [spell, wait(50)]), { type: "wait", days: 3 });
    await table.play(edit("mira", { classes: [{ class: "wizard", level: 20 }] }));
    expect(track(table, "mira")).toMatchObject({ condition: "heavily-strained", tap: 0 });
  });

  test("an hour's rest eases heavy strain to half the tap, and a night's wipes the slate", async () => {
    const table = await tableAfter(mira(), fireball, set("mira", "strain", 8), set("mira", "pool", 0), rest(0.9));
    expect(track(table, "mira")).toMatchObject({ strain: 8, pool: 0 });
    await table.play(rest(1));
    expect(track(table, "mira")).toMatchObject({ condition: "strained", strain: 3, usage: 10, pool: 30 });
    await table.play(rest(7));
    expect(track(table, "mira")).toMatchObject({ condition: "strained", strain: 3 });
    await table.play(rest(8));
    expect(track(table, "mira")).toMatchObject({ condition: "normal", strain: 0, usage: 0, untilStrain: 17 });
    expect(seen(table, "mira").abilities.int).toBe(20);
  });

  test("one who keeps watch does not recover", async () => {
    const table = await tableAfter(mira(), ada(), set("mira", "strain", 3), set("ada", "strain", 3), {
      ...rest(8),
      who: ["ada"],
    });
    expect([track(table, "mira").strain, track(table, "ada").strain]).toEqual([3, 0]);
  });

  test("two strained classes do not double the penalty", async () => {
    const classes = [
      { class: "wizard", level: 2 },
      { class: "cleric", level: 2 },
    ];
    const table = await tableAfter(
      mira(2, { classes }),
      { ...set("mira", "strain", 1), as: "wizard" },
      { ...set("mira", "strain", 2), as: "cleric" },
    );
    expect(seen(table, "mira").abilities).toMatchObject({ str: 4, int: 18, wis: 4 });
  });
});
