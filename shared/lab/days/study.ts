import * as z from "zod/mini";
import { few, type Named, name, whole } from "../../core/shapes.js";
import { systemIds } from "../../systems/systems.js";
import { declarationOf, type Given } from "../../table/commands.js";
import { packFields } from "../../table/homebrew/commands.js";
import { monsterGroup } from "../../table/monsters/commands.js";

export const studyLimits = { days: 100_000, ruleSets: 12, heroes: 8, fights: 12 } as const;

/** What each tactic does, in the words that the page and the manual show. */
export const tactics = {
  "all out": "Each turn, cast the strongest spell that can be paid for.",
  sparing: "Keep to spells of half the highest level, until someone is down or under half their hit points.",
  buffed: "Before each fight, cast every buff that can be kept up. Then go all out.",
} as const;
export type Tactic = keyof typeof tactics;

const hero = declarationOf({ type: "character.add" }).shape as unknown as z.ZodMiniType<Given<"character.add">>;

const pack = z.strictObject(packFields);
export interface PackShape extends Named<typeof pack> {}
export const packShape: PackShape = pack;

const ruleSet = z.strictObject({
  name,
  /** Of the ready-made party's casters. */
  system: z.optional(z.enum(systemIds)),
  /** How they differ from the default rules. */
  pack: z.optional(packShape),
});

/** Days of adventure for bots to play, once under each set of rules. */
const study = z
  .strictObject({
    /** Of the ready-made party, and of the encounters that are drawn. */
    level: z._default(whole(1, 20), 7),
    /** In place of the ready-made party. */
    party: z.optional(few(hero, studyLimits.heroes).check(z.minLength(1))),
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
  })
  .check(
    z.refine(({ days, ruleSets }) => days * ruleSets.length <= studyLimits.days, {
      error: `The limit is ${studyLimits.days} days in a study, over all its rule sets.`,
    }),
  );

export interface StudyShape extends Named<typeof study> {}
export const studyShape: StudyShape = study;

export type Study = z.output<typeof studyShape>;
export type RuleSet = Study["ruleSets"][number];
