import { describe, expect, test, vi } from "vitest";
import type { Character } from "../../shared/core/character.js";
import { woundsInWords } from "../../shared/rules/wounds.js";
import { narrate } from "../../shared/view/story/narration.js";
import { tell } from "../../shared/view/story/tell.js";
import { audienceOf } from "../../shared/view/visibility/audience.js";
import { sightOf } from "../../shared/view/visibility/sight.js";
import { Chance } from "../support/chance.js";
import { randomCommand, randomMove } from "../support/games.js";
import { casting, mira, ogre } from "../support/party.js";
import { newTable, player, spectator, TestTable, tableAfter } from "../support/table.js";

const seat = player("mira");
const lich = {
  ...mira,
  id: "zqlich",
  name: "Xvorqath",
  classes: [{ class: "wizard", level: 13 }],
  visibility: "hidden",
};
const hood = { ...lich, id: "hood", name: "Hood", visibility: "masked" };
const log = async (table: TestTable, as = seat) => (await table.ask({ type: "log" }, as)).entries;

test("a hidden combatant is out of the order, and its turn is nobody's", async () => {
  const table = await tableAfter(mira, lich, { type: "encounter.start", order: ["zqlich", "mira"] });
  expect(table.viewFor(seat).encounter).toMatchObject({ order: ["mira"], turn: null, acting: null, actions: null });
  expect(table.viewFor(player("zqlich")).encounter).toMatchObject({ order: ["zqlich", "mira"], turn: "zqlich" });
});

test("naming something hidden gets the same refusal as naming something that does not exist", async () => {
  const [haunted, empty] = [await tableAfter(mira, lich, casting("zqlich", "Shield")), await tableAfter(mira)];
  for (const command of [
    casting("mira", "Fireball", { targets: ["zqlich"] }),
    casting("zqlich", "Fireball"),
    casting("mira", "Dispel Magic", { effect: "e3" }),
    casting("mira", "Fireball", { rolls: { "save:zqlich": 3 } }),
    { type: "dismiss", by: "mira", effect: "e3" },
    { type: "counter", by: "mira" },
    { type: "damage", target: "zqlich", amount: 1 },
  ]) {
    const refusal = await haunted.send(command, seat);
    expect(refusal.ok).toBe(false);
    expect(refusal).toEqual(await empty.send(command, seat));
  }
});

test("what a hidden caster does shows on its victim without its name or the spell's", async () => {
  const ray = casting("zqlich", "Ray of Enfeeblement", { targets: ["mira"], rolls: { buff: 1 } });
  const table = await tableAfter(
    mira,
    lich,
    casting("zqlich", "Shield"),
    ray,
    casting("zqlich", "Fireball", { targets: ["mira"], rolls: { damage: 12, "save:mira": 2 } }),
  );
  expect(table.viewFor(seat).characters.mira).toMatchObject({
    hp: 18,
    abilities: { str: 4 },
    affectedBy: [{ name: "An unseen influence" }],
  });
  const entries = await log(table);
  expect(entries.map(({ seq }: any) => seq)).toEqual([1, 4, 5]);
  expect(entries[2].text).toBe("Mira fails a Reflex save (2). Mira takes 12 damage.");
  expect(JSON.stringify([entries, table.sightFor(seat)])).not.toMatch(/Enfeeble|Fireball|Shield|d6/);
});

test("a masked foe's check shows its outcome, without modifiers, pool or hit points", async () => {
  const table = await tableAfter(
    mira,
    hood,
    casting("mira", "Fireball", { targets: ["hood"], rolls: { damage: 20, "save:hood": 19 } }),
  );
  const { lines, rolls } = (await log(table))[2];
  expect(lines.filter(({ who }: any) => who === "hood")).toEqual([
    { who: "hood", text: "Hood makes a Reflex save against Fireball." },
    { who: "hood", text: "Hood is hit." },
  ]);
  expect(Object.keys(rolls)).toEqual(["damage"]);
  expect(table.viewFor(seat).characters.hood).toEqual({
    name: "Hood",
    masked: true,
    status: "up",
    visibility: "masked",
    looks: "hurt",
    conditions: [],
    effects: [],
    affectedBy: [],
  });
});

test("history goes by the stricter of past and present visibility", async () => {
  const visibility = (id: string, to: string) => ({ type: "character.edit", id, visibility: to });
  const table = await tableAfter(
    mira,
    lich,
    ogre,
    casting("zqlich", "Shield"),
    visibility("zqlich", "open"),
    visibility("ogre", "hidden"),
  );
  expect((await log(table)).map(({ seq }: any) => seq)).toEqual([1, 5]);
  const { sight } = await table.ask({ type: "sightAt", seq: 4 }, seat);
  expect(Object.keys(sight.characters)).toEqual(["mira"]);
  expect((await table.ask({ type: "series", character: "ogre" }, seat)).seq).toEqual([]);
  expect((await table.ask({ type: "trace", path: "characters.ogre.hp" }, seat)).changes).toEqual([]);
});

test("private notes, secret conditions and reasons that name the hidden stay with the GM", async () => {
  const table = await tableAfter(
    mira,
    lich,
    { type: "note", text: "the SECRET door", private: true },
    { type: "condition.add", targets: ["mira"], name: "SECRET curse", secret: true, rounds: 1 },
    { type: "wait", rounds: 2 },
    { type: "strike", seq: 3, reason: "SECRET no more" },
    { type: "amend", seq: 5, command: { type: "wait", rounds: 3 }, reason: "xvorqath took SECRET time" },
    { type: "amend", seq: 5, command: { type: "wait", rounds: 4 }, reason: "miscounted" },
  );
  const seen = JSON.stringify([await log(table), await table.ask({ type: "sightAt", seq: 4 }, seat)]);
  expect(seen).not.toContain("SECRET");
  expect(seen).not.toContain("miscounted");
  expect(await table.ask({ type: "log", as: { role: "spectator" } })).toEqual(
    await table.ask({ type: "log" }, spectator),
  );
  expect(await table.ask({ type: "log", as: { role: "player", characters: ["zqlich"] } }, seat)).toMatchObject({
    code: "forbidden",
  });
});

test("a player's preview has average dice, and is the same whatever a foe's numbers or readied action", async () => {
  const preview = async (foe: object, ...more: object[]) => {
    const table = await tableAfter(
      mira,
      foe,
      lich,
      { type: "encounter.start", order: ["zqlich", "mira", "hood"] },
      ...more,
      { type: "turn.end" },
    );
    return table.ask({ type: "preview", command: casting("mira", "Fireball", { targets: ["hood"] }) }, seat);
  };
  const frail = await preview(
    { ...hood, hp: 1 },
    { type: "ready", by: "zqlich", trigger: "she casts", against: ["mira"] },
  );
  expect(frail).toEqual(
    await preview({ ...hood, hp: 500, saves: { ref: 50 } }, { type: "act", by: "zqlich", action: "move" }),
  );
  expect(frail.told.text).toContain("rolls 21 fire damage");
});

test.each([1, 2, 3])(
  "game %i: each seat's past is what it saw live, and seats of one audience see alike",
  async (seed) => {
    const [table, chance] = [await newTable(), new Chance(seed)];
    const seats = [seat, player("tam", "hood"), player("zqspy"), player("fen"), spectator];
    const live: unknown[][] = [];
    const arrivals: any[] = [];
    while (table.chronicle.seq < 250) {
      const { ok, seq } = await table.send(randomCommand(table.view, chance));
      if (!ok) continue;
      live[seq] = seats.map((one) => table.sightFor(one));
      arrivals[seq] = table.state.arrivals;
      const shared = new Map<string, unknown>();
      for (const one of seats) {
        const got = [table.sightFor(one), tell(table.entry(seq), table.state, one)];
        const audience = audienceOf(table.state, one);
        if (shared.has(audience)) expect(got).toEqual(shared.get(audience));
        shared.set(audience, got);
      }
    }
    for (let seq = 1; seq <= 250; seq += 7) {
      for (const [index, one] of seats.entries()) {
        // A hold ends with its character, and with it the right to that character's past.
        if (
          one.characters.some(
            (id) => arrivals[seq][id] && arrivals[seq][id].origin !== table.state.arrivals[id]?.origin,
          )
        )
          continue;
        expect((await table.ask({ type: "sightAt", seq }, one)).sight, `at ${seq}`).toEqual(live[seq][index]);
      }
    }
  },
);

test("a foe's dice are not shown as those of the player whose entry set its spell off", async () => {
  const table = await tableAfter(
    { ...mira, hp: 200 },
    hood,
    { type: "encounter.start", order: ["mira", "hood"] },
    { type: "ready", by: "mira", trigger: "a spell", against: ["hood"] },
    { type: "turn.end" },
    casting("hood", "Fireball", { targets: ["mira"] }),
    { type: "ready.pass", by: "mira" },
  );
  expect(Object.keys((await log(table)).at(-1).rolls)).toEqual(["save:mira"]);
});

test("an entry is not marked as changed when only its secret part is", async () => {
  const fireball = casting("mira", "Fireball", { targets: ["hood"], rolls: { damage: 6, "save:hood": 20 } });
  const table = await tableAfter(mira, hood, fireball, {
    type: "amend",
    seq: 2,
    command: { ...hood, saves: { ref: 9 } },
  });
  expect((await table.ask({ type: "log" })).entries[2].standing).toMatchObject({ state: "changed" });
  expect((await log(table))[2].standing).toBeUndefined();
});

test("a reason that names a hidden character stays with the GM, even once that character is gone", async () => {
  const table = await tableAfter(
    mira,
    lich,
    { type: "adjust", target: "mira", field: "hp", to: 9, reason: "drained by Xvorqath" },
    { type: "adjust", target: "mira", field: "hp", to: 8, reason: "a thorn" },
    { type: "wait", rounds: 2 },
    { type: "strike", seq: 5, reason: "Xvorqath would not wait" },
    { type: "character.remove", id: "zqlich" },
  );
  const seen = JSON.stringify(await log(table));
  expect(seen).not.toContain("Xvorqath");
  expect(seen).not.toContain("a thorn");
});

test("a hidden combatant's comings and goings in the order are gaps, and its rest is time passing", async () => {
  const table = await tableAfter(
    mira,
    lich,
    { type: "rest", hours: 8, who: ["zqlich"] },
    { type: "encounter.start", order: ["mira"] },
    { type: "encounter.join", id: "zqlich", initiative: 1 },
    { type: "turn.end" },
    { type: "ready", by: "zqlich", trigger: "she moves" },
    { type: "turn.end" },
    { type: "ready.act", by: "zqlich" },
    { type: "turn.end" },
    { type: "encounter.leave", id: "zqlich" },
  );
  const entries = await log(table);
  expect(entries.map(({ seq }: any) => seq)).toEqual([1, 3, 4, 6, 8]);
  expect(entries[1].text).toBe("Time passes: 8 hours.");
});

test("a player's preview of ending the turn does not show who lurks in the order", async () => {
  const preview = async (order: string[]) => {
    const table = await tableAfter(mira, lich, ogre, { type: "encounter.start", order });
    return table.ask({ type: "preview", command: { type: "turn.end" } }, seat);
  };
  expect(await preview(["mira", "zqlich", "ogre"])).toEqual(await preview(["mira", "ogre"]));
});

test("a reveal is told as one, and a player's own proposal by its name", async () => {
  const table = await tableAfter(mira, lich, { type: "character.edit", id: "zqlich", visibility: "masked" });
  await table.play({ type: "character.edit", id: "zqlich", visibility: "open" });
  await table.send({ ...ogre, type: "character.propose" }, seat);
  expect((await log(table)).slice(1)).toMatchObject([
    { text: "Xvorqath is now masked." },
    { text: "Xvorqath is now in plain view." },
    { command: { type: "character.propose" } },
  ]);
});

test("the passing of time is not told in parts where something ran out on a hidden character", async () => {
  const dazed = { type: "condition.add", targets: ["zqlich"], name: "Dazed", rounds: 3 };
  const table = await tableAfter(mira, lich, dazed, { type: "wait", rounds: 8 });
  expect((await table.ask({ type: "log" })).entries[3].text).toContain("Time passes: 3 rounds.");
  expect((await log(table)).at(-1).text).toBe("Time passes: 8 rounds.");
});

test.each([
  ["built", [{ ...ogre, type: "character.propose", id: "zqlich" }], [{ type: "character.accept", proposal: 5 }], seat],
  ["was given", [], [{ ...ogre, id: "zqlich" }], player("zqlich")],
  ["is promised", [], [], player("zqlich")],
])("a character that a player %s does not open the past of a hidden one with its id", async (_how, own, gms, as) => {
  const table = await tableAfter(mira, lich, casting("zqlich", "Shield"), { type: "character.remove", id: "zqlich" });
  for (const command of own) expect(await table.send(command, as)).toMatchObject({ ok: true });
  for (const command of [...gms, { type: "session.close" }])
    expect(await table.send(command)).toMatchObject({ ok: true });
  const ask = (query: object) => table.ask(query, as);
  const answers = [
    await log(table, as),
    await ask({ type: "recap" }),
    await ask({ type: "sightAt", seq: 3 }),
    await ask({ type: "sightAt", seq: 3, history: "ruled" }),
  ];
  expect(JSON.stringify(answers)).not.toMatch(/Xvorqath|Shield/);
  const traced = await ask({ type: "trace", path: "characters.zqlich.hp" });
  expect(traced.changes.filter(({ seq }: any) => seq < 5)).toEqual([]);
  expect(JSON.stringify(await ask({ type: "series", character: "zqlich" }))).not.toContain("magicka");
});

/** All that a seat can ask of the past, as one text. */
async function pastFor(table: TestTable, as: typeof seat) {
  const moments = Array.from({ length: table.view.seq }, (_, index) => index + 1).flatMap((seq) => [
    { type: "sightAt", seq },
    { type: "sightAt", seq, history: "ruled" },
  ]);
  const queries = [
    { type: "log" },
    { type: "log", newest: true },
    { type: "log", text: "shield" },
    { type: "recap" },
    { type: "trace", path: "characters.mira.hp" },
    { type: "trace", path: "characters.zqlich.hp" },
    { type: "series", character: "zqlich" },
    ...moments,
  ];
  return JSON.stringify(await Promise.all(queries.map((query) => table.ask(query, as))));
}

test("a player who is given a hidden character reads all of that character's past", async () => {
  const table = await tableAfter(mira, lich, casting("zqlich", "Shield"), ogre);
  const holder = player("zqlich");
  expect((await log(table, holder))[2].text).toContain("Xvorqath casts Shield");
  expect((await table.ask({ type: "sightAt", seq: 3 }, holder)).sight.characters).toHaveProperty("zqlich");
});

describe("a hidden character's id, used again", () => {
  const holder = player("zqlich");
  const [shield, leaving, closing] = [
    casting("zqlich", "Shield"),
    { type: "character.remove", id: "zqlich" },
    { type: "session.close" },
  ];
  const blast = casting("zqlich", "Fireball", { targets: ["mira"], rolls: { damage: 12, "save:mira": 2 } });
  const namesake = { ...ogre, id: "zqlich", name: lich.name };
  const stranger = { ...ogre, id: "zqlich" };
  const [undo, note] = [{ type: "undo" }, { type: "note", text: "Dusk." }];
  const secrets = /Shield|Fireball|wizard 13|"level":13/;

  test("shows nothing of it to a player who builds a character with that id and name", async () => {
    const table = await tableAfter(ogre, lich, shield, leaving);
    expect(await table.send({ ...namesake, type: "character.propose" }, seat)).toMatchObject({ ok: true });
    await table.play({ type: "character.accept", proposal: 5 }, closing);
    expect(await pastFor(table, seat)).not.toMatch(secrets);
  });

  test.each([
    ["for a namesake", [lich, shield, leaving, namesake]],
    ["only on a link", [lich, shield, leaving]],
    ["after a deed of its own is inserted", [lich, leaving, namesake, { type: "insert", before: 3, command: blast }]],
    ["once undo has brought back an earlier bearer", [stranger, leaving, lich, shield, undo, undo, undo]],
    ["once undo has brought back a namesake", [namesake, leaving, lich, shield, note, shield, ...Array(5).fill(undo)]],
    [
      "for a namesake that a ruling puts in its place",
      [note, lich, shield, { type: "insert", before: 2, command: namesake, onConflict: "drop" }],
    ],
    [
      "for a namesake that a ruling puts just before it",
      [lich, shield, { type: "insert", before: 2, command: namesake, onConflict: "drop" }],
    ],
    ["by amending its arrival", [lich, shield, { type: "amend", seq: 2, command: stranger, onConflict: "drop" }]],
  ])("shows nothing of it when used %s", async (_how, commands) => {
    const table = await tableAfter({ ...ogre, id: "mira" }, ...commands, closing);
    expect(await pastFor(table, holder)).not.toMatch(secrets);
  });

  test("shows nothing of a hidden caster's creature to the player whom a ruling makes its summoner", async () => {
    const summons = (by: string, hp: number) => casting(by, "Summon Monster II", { summons: [{ name: "Wolf", hp }] });
    const table = await tableAfter(mira, lich, summons("zqlich", 7171));
    await table.play({ type: "amend", seq: 3, command: summons("mira", 13) });
    expect(JSON.stringify(await table.ask({ type: "log" }))).toContain("7171");
    expect(await pastFor(table, player("mira"))).not.toContain("7171");
  });

  test.each([undo, { type: "strike", seq: 3 }])("shows its holder a removal that met with $type", async (command) => {
    const table = await tableAfter(mira, lich, leaving, command);
    expect((await log(table, holder)).find(({ seq }: any) => seq === 3).text).toContain("Xvorqath leaves");
  });

  test("costs no fold for each of its holder's undone deeds", async () => {
    const table = await tableAfter(mira, lich, ...Array(100).fill([shield, undo]).flat());
    const read = vi.spyOn(table.log, "read");
    expect(await log(table, holder)).toHaveLength(202);
    expect(read.mock.calls.reduce((lines, [from, to]) => lines + to - from + 1, 0)).toBeLessThan(5 * 202);
  });

  test.each([
    ["as others come and go", [ogre, { type: "character.remove", id: "ogre" }]],
    ["after it is renamed", [{ type: "character.edit", id: "zqlich", name: "Shade" }]],
    ["after its removal is undone", [leaving, undo]],
    ["after its deed is undone", [undo, { type: "note", text: "Dawn." }]],
    ["after its arrival is moved earlier", [{ type: "insert", before: 2, command: lich, onConflict: "drop" }]],
  ])("is not mistaken for its own holder's past, %s", async (_how, commands) => {
    const table = await tableAfter(mira, note, lich, shield, ...commands);
    for (const reading of [table, await table.reopen()]) {
      expect((await log(reading, holder)).find(({ seq }: any) => seq === 4).text).toContain("Xvorqath casts Shield");
      const { sight } = await reading.ask({ type: "sightAt", seq: 4, history: "ruled" }, holder);
      expect(sight.characters).toHaveProperty("zqlich");
    }
  });
});

describe("what was shown and has since been veiled", () => {
  const foe = { ...lich, visibility: "masked" };
  const veil = (visibility: string) => ({ type: "character.edit", id: "zqlich", visibility });
  const [shield, leaving, undo] = [
    casting("zqlich", "Shield"),
    { type: "character.remove", id: "zqlich" },
    { type: "undo" },
  ];
  const note = (more = {}) => ({ type: "note", text: "Xvorqath waits below.", ...more });
  const curse = (more = {}) => ({ type: "condition.add", targets: ["mira"], name: "Xvorqath's curse", ...more });
  const amend = (seq: number, command: object) => ({ type: "amend", seq, command, onConflict: "drop" });

  test.each([
    ["hidden, then removed", [foe, shield, veil("hidden"), leaving]],
    ["hidden, removed, and its id given to another", [foe, shield, veil("hidden"), leaving, { ...ogre, id: "zqlich" }]],
    ["hidden, then struck altogether", [foe, shield, veil("hidden"), { type: "strike", seq: 2, onConflict: "drop" }]],
    ["hidden by an insertion", [foe, shield, leaving, { type: "insert", before: 4, command: veil("hidden") }]],
    ["hidden by amending its arrival, after it left", [foe, shield, leaving, amend(2, lich)]],
    ["added by mistake, undone and added hidden", [foe, undo, lich, leaving]],
    ["revealed by mistake, undone and removed", [lich, veil("open"), shield, undo, undo, leaving]],
    ["renamed by an amendment", [foe, shield, amend(2, { ...foe, name: "A stranger" })]],
    ["a note amended to private", [note(), amend(2, note({ private: true }))]],
    [
      "a note amended in, then to private",
      [note({ text: "Dusk." }), amend(2, note()), amend(2, note({ private: true }))],
    ],
    [
      "an inserted note amended to private",
      [{ type: "insert", before: 1, command: note() }, amend(2, note({ private: true }))],
    ],
    ["a note that is undone", [note(), undo]],
    ["a note that is struck", [note(), { type: "strike", seq: 2 }]],
    ["a condition amended to secret", [curse(), amend(2, curse({ secret: true }))]],
  ])("is gone from every account: %s", async (_how, commands) => {
    const table = await tableAfter(mira, ...commands, { type: "session.close" });
    expect(JSON.stringify(await table.ask({ type: "log" }))).toContain("Xvorqath");
    for (const reading of [table, await table.reopen()]) {
      for (const as of [seat, spectator]) {
        const more = [await reading.ask({ type: "story" }, as), await reading.ask({ type: "roster" }, as)];
        expect((await pastFor(reading, as)) + JSON.stringify(more)).not.toContain("Xvorqath");
      }
    }
  });

  test("stays veiled after a later reveal, but comes back when the veil is undone", async () => {
    const deeds = async (...after: object[]) =>
      JSON.stringify(await log(await tableAfter(mira, foe, shield, veil("hidden"), ...after)));
    expect(await deeds(veil("open"))).not.toContain("Shield");
    expect(await deeds(undo)).toContain("Shield");
  });

  test("does not take with it the past of one who had the id before", async () => {
    const table = await tableAfter(mira, { ...ogre, id: "zqlich" }, leaving, lich);
    expect((await log(table)).map(({ seq }: any) => seq)).toEqual([1, 2, 3]);
  });

  test("is the same to a reader who starts from the newest entry of a long log", async () => {
    const dusk = Array(450).fill({ type: "note", text: "Dusk." });
    const table = await (await tableAfter(mira, foe, ...dusk, shield, veil("hidden"), leaving, ...dusk)).reopen();
    for (const to of [905, 460, 5])
      expect(JSON.stringify(await table.ask({ type: "log", newest: true, to, limit: 20 }, seat))).not.toContain(
        "Xvorqath",
      );
  });

  test("a hit amended onto a hidden foe is not told as first played", async () => {
    const hit = (target: string) => ({ type: "damage", target, amount: 17 });
    const missile = (target: string) => casting("mira", "Magic Missile", { targets: [target] });
    const table = await tableAfter(mira, ogre, lich, hit("ogre"), missile("ogre"));
    await table.play(amend(4, hit("zqlich")), amend(5, missile("zqlich")));
    const entries = (await log(table)).slice(2);
    expect(entries.map(({ seq }: any) => seq)).toEqual([5, 6, 7]);
    expect(JSON.stringify(entries)).not.toMatch(/ogre|takes/i);
  });
});

test.each([false, true])("every reason is the GM's unless it is announced (%s)", async (announce) => {
  const why = (reason: string) => ({ reason, announce });
  const table = await tableAfter(
    mira,
    { type: "adjust", target: "mira", field: "hp", to: 9, ...why("why-adjust") },
    casting("mira", "Shield"),
    { type: "counter", ...why("why-counter") },
    casting("mira", "Shield"),
    { type: "disrupt", ...why("why-disrupt") },
    { type: "wait", rounds: 2 },
    { type: "amend", seq: 7, command: { type: "wait", rounds: 3 }, ...why("why-amend") },
    { type: "insert", before: 7, command: { type: "wait", rounds: 1 }, ...why("why-insert") },
    { type: "strike", seq: 7, ...why("why-strike") },
  );
  const reasons = async (as?: typeof seat) =>
    new Set(JSON.stringify(await table.ask({ type: "log" }, as)).match(/why-\w+/g)).size;
  expect([await reasons(), await reasons(spectator)]).toEqual([6, announce ? 6 : 0]);
});

test("a field that nobody has listed does not reach a player", async () => {
  const { state } = await tableAfter(mira, casting("mira", "Shield", { targets: ["mira"] }), {
    type: "condition.add",
    targets: ["mira"],
    name: "Dazed",
  });
  const plus = <Value>(value: Value) => ({ ...value, novelty: true });
  const { sheet, effects, marks, ...rest } = state.characters.mira!;
  const grown = plus({ ...rest, sheet: plus(sheet), effects: effects.map(plus), marks: marks.map(plus) });
  expect(sightOf({ ...state, characters: { mira: grown } }, 3, seat)).toEqual(sightOf(state, 3, seat));
});

describe("a player's preview with a total that the dice cannot show", () => {
  const impossible = casting("mira", "Fireball", { targets: ["mira"], defensively: true, rolls: { damage: 999 } });
  const previewAt = async (secret: string, ...commands: object[]) => {
    const table = await newTable(secret);
    await table.play(
      { type: "table.rules", rules: { playerRolls: true } },
      { ...mira, concentration: 8 },
      lich,
      ...commands,
    );
    return table.ask({ type: "preview", command: impossible }, seat);
  };

  test("is answered alike whatever the real dice would do", async () => {
    const answers = await Promise.all(Array.from({ length: 20 }, (_, secret) => previewAt(`secret ${secret}`)));
    for (const answer of answers) expect(answer).toMatchObject({ ok: false, code: "invalid" });
  });

  test("is answered alike whether or not a hidden foe has a counterspell ready", async () => {
    const following = (deed: object) =>
      previewAt("secret", { type: "encounter.start", order: ["zqlich", "mira"] }, deed, { type: "turn.end" });
    expect(await following({ type: "ready", by: "zqlich", trigger: "she casts", against: ["mira"] })).toEqual(
      await following({ type: "act", by: "zqlich", action: "move" }),
    );
  });
});

/** Other numbers that look the same. */
function disguise(one: Character) {
  const wounds = { unhurt: 0, hurt: 1, "badly hurt": 5000, "near death": 7000 }[woundsInWords(one)];
  return { ...one, wounds, mind: {}, sheet: { ...one.sheet, hp: wounds > 0 ? 8000 : 1, saves: { will: 40 } } };
}

test.each([1, 2])(
  "game %i: a player's previews owe nothing to the dice or to numbers that it cannot see",
  async (seed) => {
    const [table, chance] = [await newTable(), new Chance(seed)];
    const party = player("mira", "tam", "ada", "fen");
    let accepted = 0;
    while (table.chronicle.seq < 200) {
      const command = randomMove(table.view, chance);
      const real = await table.ask({ type: "preview", command }, party);
      const twin = await TestTable.open(table.log, "other dice");
      const disguised = Object.values(table.state.characters).map((one) => [
        one.id,
        one.sheet.visibility === "open" ? one : disguise(one),
      ]);
      twin.chronicle.table = { ...table.state, characters: Object.fromEntries(disguised) };
      expect(await twin.ask({ type: "preview", command }, party), JSON.stringify(command)).toEqual(real);
      if (real.ok) accepted++;
      await table.send(command);
    }
    expect(accepted).toBeGreaterThan(20);
  },
);

test("a masked foe's wounds show in words, and foes in the same state look alike whatever their numbers", async () => {
  const seen = async (hp: number, share: number) => {
    const table = await tableAfter(mira, { ...hood, hp }, { type: "damage", target: "hood", amount: hp * share });
    return table.sightFor(spectator);
  };
  for (const [looks, shares] of Object.entries({
    unhurt: [0],
    hurt: [0.05, 0.45],
    "badly hurt": [0.5, 0.7],
    "near death": [0.75, 0.95],
  })) {
    const small = await seen(20, shares[0]!);
    expect(small.silhouettes.hood!.looks).toBe(looks);
    for (const share of shares) expect(await seen(7900, share)).toEqual(small);
  }
});

test("a note that settled a flag in a log of 0.1.0 stays the GM's", () => {
  const event: any = { type: "flag.closed", flag: { id: 2, seq: 1, seat: seat.id }, note: "He cheats." };
  const told = (isGm: boolean) =>
    narrate(event, { isGm, seat: seat.id, isSender: false, sees: () => "open", name: String })!.text;
  expect([told(true), told(false)]).toEqual([
    "The flag on entry 1 is settled: He cheats.",
    "The GM has looked into entry 1.",
  ]);
});

test("the GM's answer to a flag is read by the player who raised it, and by nobody else", async () => {
  const table = await tableAfter(mira);
  await table.send({ type: "flag", seq: 1 }, seat);
  await table.play({ type: "flag.resolve", flag: 2, note: "It stands." });
  const read = async (one: any) => (await table.ask({ type: "log" }, one)).entries.at(-1);
  expect((await read(seat)).text).toBe("The GM has looked into entry 1, and answers: It stands.");
  for (const other of [player("tam"), spectator]) expect(JSON.stringify(await read(other))).not.toContain("stands");
});
