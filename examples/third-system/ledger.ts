import * as z from "zod/mini";
import { type Book, type HouseRule, ruleBasis, ruleValue } from "../../shared/core/book.js";
import type { Character } from "../../shared/core/character.js";
import { atLeast, type Figures, plus, term, total, type Working } from "../../shared/core/working.js";
import { classLevels } from "../../shared/rules/scores.js";
import type { Telling } from "../../shared/systems/magic-system.js";

/** What the system keeps about a caster. It starts as `{}`. */
export interface Mind {
  /** By spell level. */
  readonly spent?: Readonly<Record<number, number>>;
  readonly meditated?: boolean;
}

/** What it keeps about each spell. */
export interface Tie {
  readonly slot: number;
  readonly dc: Working;
}

export type Mage = Character<Mind, Tie>;

export type SlotEvent = Readonly<
  { system: "slots"; who: string } & ({ type: "spent"; slot: number } | { type: "meditated" } | { type: "refreshed" })
>;

export const slotsAtMost: HouseRule<number> = {
  name: "slotsAtMost",
  rule: "V1",
  about: "The most slots that a mage has of one spell level.",
  default: 4,
  shape: z.int().check(z.gte(1), z.lte(20)),
};

function highestSlot(mage: Mage): number {
  return Math.min(9, Math.ceil(classLevels(mage.sheet) / 2));
}

/** V1. A number is returned as its working, which is all it takes for it to explain itself. */
function slotsLeft(mage: Mage, slot: number, book: Book): Working {
  const levelsHeld = slot > highestSlot(mage) ? 0 : classLevels(mage.sheet) - 2 * (slot - 1);
  const most = ruleValue(book, slotsAtMost);
  const daily =
    levelsHeld > most ? term(most, "the most", "V1", ruleBasis(book, slotsAtMost)) : term(levelsHeld, "a day", "V1");
  return atLeast(plus([daily], -(mage.mind.spent?.[slot] ?? 0), "spent", "V2"), 0, "never under 0", "V2");
}

export function hasSlot(mage: Mage, slot: number, book: Book): boolean {
  return slot === 0 || total(slotsLeft(mage, slot, book)) > 0;
}

export function figures(mage: Mage, book: Book): Figures {
  const levels = Array.from({ length: highestSlot(mage) }, (_, index) => index + 1);
  return Object.fromEntries(levels.map((slot) => [`level${slot}`, slotsLeft(mage, slot, book)]));
}

function spend(mind: Mind, slot: number, amount: number): Mind {
  return { ...mind, spent: { ...mind.spent, [slot]: (mind.spent?.[slot] ?? 0) + amount } };
}

export function evolve(mage: Mage, event: SlotEvent): Mage {
  switch (event.type) {
    case "spent":
      return { ...mage, mind: spend(mage.mind, event.slot, 1) };
    case "meditated":
      return { ...mage, mind: { ...spend(mage.mind, 1, -1), meditated: true } };
    case "refreshed":
      return { ...mage, mind: {} };
  }
}

/** Only `bare` is told of a masked character. */
export function tell(event: SlotEvent, name: string): Telling {
  switch (event.type) {
    case "spent":
      return { text: `${name} spends a level-${event.slot} slot.` };
    case "meditated":
      return { text: `${name} regains a level-1 slot.`, bare: `${name} meditates.` };
    case "refreshed":
      return { text: `${name} has every slot again.` };
  }
}
