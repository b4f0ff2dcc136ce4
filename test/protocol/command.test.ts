import fc from "fast-check";
import { expect, test } from "vitest";
import { commandTypes, parseCommand } from "../../shared/protocol/command.js";
import { parseQuery } from "../../shared/protocol/queries.js";
import { Chance } from "../support/chance.js";
import { randomCommand } from "../support/games.js";
import { casting, mira } from "../support/party.js";
import { newTable } from "../support/table.js";

const nested = (depth: number): object =>
  depth === 0 ? { type: "strike", seq: 1 } : { type: "amend", seq: 1, command: nested(depth - 1) };

test.each([
  [null, "invalid", 'A command is an object with a "type".'],
  [{ type: "casts" }, "invalid", 'There is no command "casts". Did you mean cast?'],
  [{ type: "cast", by: "mira" }, "invalid", "Spell is missing."],
  [casting("mira", "Fireball", { target: "ogre" }), "invalid", 'The command cast has no field "target".'],
  [{ ...mira, id: "mira the red" }, "invalid", "Id must be 1 to 40 letters, digits and hyphens."],
  [{ ...mira, classes: [{ class: "wizard", level: 21 }] }, "invalid", "Class level must be at most 20."],
  [{ ...mira, name: "M".repeat(101) }, "limit", "Name must have at most 100 characters."],
  [
    casting("mira", "Fireball", { rolls: { dmg: 3 } }),
    "invalid",
    '"dmg" in Real dice must name a roll, such as damage or save:ID.',
  ],
  [{ type: "insert", before: 1, command: { type: "undo" } }, "invalid", "undo cannot be the command of insert."],
  [{ type: "heal", target: "mira", amount: 2.5 }, "invalid", "Healing must be a whole number."],
  [{ type: "heal", target: "mira", amount: "six" }, "invalid", "Healing must be a whole number."],
  [{ type: "rest", hours: 0 }, "invalid", "Hours must be more than 0."],
  [{ type: "save", target: "mira", save: "luck", dc: 3 }, "invalid", "Save must be fort, ref or will."],
  [
    { type: "class.define", class: { id: "witch", system: "runes" } },
    "invalid",
    "Magic must be magicka, mindspace or none.",
  ],
  [
    { ...mira, classes: [{ class: "wizard", level: 1 }, { class: "cleric" }] },
    "invalid",
    "Class level (class 2) is missing.",
  ],
  [nested(5), "limit", "Rulings nest at most 4 deep."],
])("%j is refused with its cause", (input, code, message) => {
  expect(parseCommand(input)).toEqual({ ok: false, code, message });
});

test("whatever comes in, the parsers answer and never throw", () => {
  const typed = fc.tuple(
    fc.constantFrom(...commandTypes, "log", "preview", "trace"),
    fc.dictionary(
      fc.constantFrom("by", "id", "seq", "command", "rolls", "rules", "class", "path", "__proto__"),
      fc.jsonValue(),
    ),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.jsonValue(),
        typed.map(([type, fields]) => ({ ...fields, type })),
      ),
      (input) => {
        for (const parsed of [parseCommand(input), parseQuery(input)])
          expect("type" in parsed || parsed.message.length > 10).toBe(true);
      },
    ),
    { seed: 7, numRuns: 3000 },
  );
});

test("a command as the log keeps it parses to itself", async () => {
  const [table, chance] = [await newTable(), new Chance(5)];
  while (table.chronicle.seq < 300) {
    const { ok, seq } = await table.send(randomCommand(table.view, chance));
    if (ok) expect(parseCommand(table.entry(seq).command)).toEqual(table.entry(seq).command);
  }
});
