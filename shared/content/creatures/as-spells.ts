import type { Element, SpellRules, Stage } from "../../core/operations.js";
import { spellsDToE } from "../spells/rules/d-e.js";
import { spellsHToL } from "../spells/rules/h-l.js";
import { spellsPToR } from "../spells/rules/p-r.js";

// For powers that work as a spell does, but with targets, saves or lengths of their own.

/** What its first grant hangs on a target. */
function givenBy({ cast = [] }: SpellRules = {}): readonly Element[] {
  return cast.flatMap((stage) => stage.do).find((step) => step.type === "grant")?.elements ?? [];
}

export const enlarged = givenBy(spellsDToE["Enlarge Person"]);
export const reduced = givenBy(spellsPToR["Reduce Person"]);
export const hasted = givenBy(spellsHToL.Haste);

// These two grow with caster level, for which a power or an attack counts its owner's Hit Dice.
export const enervation: readonly Stage[] = spellsDToE.Enervation?.cast ?? [];

const { cast: word = [], targets: hearers } = spellsHToL["Holy Word"] ?? {};
export const holyWord: readonly Stage[] = word.map((stage) => ({ ...stage, if: { ...hearers?.only, ...stage.if } }));
