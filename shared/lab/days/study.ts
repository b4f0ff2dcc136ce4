import * as z from "zod/mini";
import type { Frozen } from "../../core/records.js";
import { few, name, whole } from "../../core/shapes.js";
import { systemIds } from "../../systems/systems.js";
import { declarationOf, type Given, type Move } from "../../table/commands.js";
import { monsterGroup } from "../../table/monsters/commands.js";

export const studyLimits = { days: 100_000, ruleSets: 12, heroes: 8, fights: 12, commands: 500 } as const;

/** What each tactic does, in the words that the page and the manual show. */
export const tactics = {
  "all out": "Each turn, cast the strongest spell that can be paid for.",
  sparing: "Keep to spells of half the highest level, until someone is down or under half their hit points.",
  buffed: "Before each fight, cast every buff that can be kept up. Then go all out.",
} as const;
export type Tactic = keyof typeof tactics;

function commandOf<Type extends Move["type"]>(...types: [Type, ...Type[]]): z.ZodMiniType<Given<Type>> {
  const [first, ...rest] = types.map((type) => declarationOf({ type }).shape);
  return z.discriminatedUnion("type", [first, ...rest] as never) as never;
}

const ruleSet = z.strictObject({
  name,
  /** Of the ready-made party's casters. */
  system: z.optional(z.enum(systemIds)),
  /** What makes these rules out of the default ones. */
  commands: z.optional(
    few(
      commandOf("table.rules", "class.define", "spell.define", "condition.define", "monster.define"),
      studyLimits.commands,
    ),
  ),
});

/** Days of adventure for bots to play, once under each set of rules. */
export const studyShape = z.strictObject({
  /** Of the ready-made party, and of the encounters that are drawn. */
  level: z._default(whole(1, 20), 7),
  /** In place of the ready-made party. */
  party: z.optional(few(commandOf("character.add"), studyLimits.heroes).check(z.minLength(1))),
  /** A day's encounters, in order. If absent, `fights` are drawn from the bestiary for each day. */
  encounters: z.optional(few(few(monsterGroup, 20).check(z.minLength(1)), studyLimits.fights).check(z.minLength(1))),
  fights: z._default(whole(1, studyLimits.fights), 4),
  /** Added to `level` for the drawn encounters. */
  harder: z._default(whole(-10, 10), 0),
  tactic: z._default(z.enum(Object.keys(tactics) as Tactic[]), "all out"),
  /** The first is the one that the others are compared with. */
  ruleSets: z._default(few(ruleSet, studyLimits.ruleSets).check(z.minLength(1)), [{ name: "Default rules" }]),
  days: z._default(whole(1, studyLimits.days), 1000),
  seed: z._default(whole(0, 1_000_000_000), 1),
});

export type Study = Frozen<z.output<typeof studyShape>>;
export type RuleSet = Study["ruleSets"][number];
