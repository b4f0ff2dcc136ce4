import * as z from "zod/mini";
import { pooledLevel } from "../../shared/catalogue/levels.js";
import { type Ability, abilities, abilityNames, saveNames } from "../../shared/core/abilities.js";
import { type Book, type ClassDefinition, classIn, ruleValue } from "../../shared/core/book.js";
import { type CommandOf, command } from "../../shared/core/command.js";
import { acting, part } from "../../shared/core/fields.js";
import { type Refusal, refuse } from "../../shared/core/refusal.js";
import { longRestHours } from "../../shared/core/rest-times.js";
import * as v from "../../shared/core/view-types.js";
import { capitalised } from "../../shared/core/words.js";
import { term } from "../../shared/core/working.js";
import { abilityBonus, classLevels, saveBonus } from "../../shared/rules/scores.js";
import type { CastRequest, Hand, MagicSystem, Quote } from "../../shared/systems/magic-system.js";
import {
  evolve,
  figures,
  hasSlot,
  type Mage,
  type Mind,
  type SlotEvent,
  slotsAtMost,
  type Tie,
  tell,
} from "./ledger.js";

type SlotHand = Hand<Mind, Tie, SlotEvent>;

interface SlotClass extends ClassDefinition {
  readonly ability?: Ability;
}

const classes: Readonly<Record<string, SlotClass>> = {
  mage: { id: "mage", name: "Mage", system: "slots", origin: "text" },
};

/** What a GM may choose for a class of their own. The labels are those of its form. */
const classParts = {
  ability: part("Casting score", z.optional(z.enum(abilities)), { words: abilityNames, blank: "Int" }),
};

function quote(mage: Mage, { spell, raised, heighten = 0, force }: CastRequest, book: Book): Quote<Tie> | Refusal {
  const listed = spell.levels.wizard ?? (force ? Math.min(9, pooledLevel(spell)) : undefined);
  if (listed === undefined) return refuse("spell-unavailable", `${spell.name} is not a mage's spell.`);
  const level = Math.max(listed, heighten);
  const slot = level + raised;
  const ability = classIn(book, "slots", classes, mage.sheet.classes[0]?.class ?? "mage")?.ability ?? "int";
  const dc = [
    term(10 + level, "10 + spell level", "V3"),
    term(abilityBonus(mage, ability), `${capitalised(ability)} bonus`, "V3"),
  ];
  return {
    level,
    casterLevel: classLevels(mage.sheet),
    lasts: spell.duration.kind === "instantaneous" ? "none" : "timed",
    price: { slot: [term(slot, "spell level, with metamagic", "V2")] },
    tie: { slot, dc },
  };
}

/** V2. */
function pay(hand: SlotHand, who: string, { spell }: CastRequest, { tie }: Quote<Tie>): Refusal | undefined {
  const mage = hand.character(who);
  // `kept`: a ruling has let this cast stand as it was played.
  if (!hand.kept && !hasSlot(mage, tie.slot, hand.book))
    return refuse("spell-unavailable", `${mage.sheet.name} has no level-${tie.slot} slot left for ${spell.name}.`);
  if (tie.slot > 0) hand.emit({ system: "slots", type: "spent", who, slot: tie.slot });
  return undefined;
}

const meditateCommand = command({
  type: "meditate",
  title: "Meditate",
  group: "Magic",
  sender: "holder",
  does: "Brings back a first-level slot (V4)",
  fields: acting,
});

/** V4. */
function meditate(hand: SlotHand, { by, force }: CommandOf<typeof meditateCommand>): Refusal | undefined {
  const { mind, sheet } = hand.character(by);
  if (mind.meditated || !mind.spent?.[1]) return refuse("wrong-time", `${sheet.name} has nothing to gain by it.`);
  const refusal = hand.spend(by, "full", force);
  if (!refusal) hand.emit({ system: "slots", type: "meditated", who: by });
  return refusal;
}

function rest(hand: SlotHand, who: string, hours: number): void {
  if (hours >= ruleValue(hand.book, longRestHours) && hand.character(who).mind.spent)
    hand.emit({ system: "slots", type: "refreshed", who });
}

export const slots = {
  id: "slots",
  name: "Slots",
  classes,
  classParts,
  houseRules: [slotsAtMost],
  readings: [],
  commands: [{ ...meditateCommand, decide: meditate }],
  evolve,
  tell,
  view: { character: v.map(v.number), effect: { dc: v.number } },
  figures,
  effectFigures: (_mage, { tie }) => ({ dc: tie.dc }),
  checkSheet: () => undefined,
  offers: (_mage, spell) => ("wizard" in spell.levels ? [undefined] : []),
  quote,
  pay,
  contest: (_hand, _mage, magic) => (target, save, fixedDc) => ({
    name: `${saveNames[save]} save`,
    bonus: saveBonus(target, save),
    dc: fixedDc === undefined ? magic.tie.dc : [term(fixedDc, "set by the spell", "T8")],
    die: "save",
  }),
  dismissal: () => "standard",
  rest,
} as const satisfies MagicSystem<Mind, Tie, SlotEvent>;
