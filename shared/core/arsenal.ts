import * as z from "zod/mini";
import { rare, someKeywords } from "./elements.js";
import { part, yesNo } from "./fields.js";
import { formula } from "./formula.js";
import { someStages, targeting } from "./operations.js";
import type { Frozen } from "./records.js";
import { anyCase, few, line, name, whole } from "./shapes.js";
import { damageKinds, weaponQualities } from "./vocabulary.js";

// What a sheet can do besides casting as a class: attacks, special powers, spell-like abilities and items.

const dc = z.optional(whole(0, 1000));
const perDay = part("Uses a day", z.optional(whole(1, 1000)), { blank: "At will" });
const spell = part("Spell", name, { picks: "spell" });
const casterLevel = part("Caster level", whole(1, 100));
const kind = anyCase(damageKinds);

export const attack = z.strictObject({
  name: part("Name", name),
  bonuses: part("Attack bonus of each blow in a full attack", few(whole(-100, 200), 24).check(z.minLength(1)), {
    hint: "Whole bonuses. A single attack takes the first.",
    item: "blow",
  }),
  damage: part("Damage", z.optional(formula), { blank: "None" }),
  ranged: part("Ranged", yesNo),
  touch: part("A touch attack", yesNo, rare),
  kind: part("Kind of damage", z.optional(kind), { ...rare, blank: "Weapon" }),
  bypasses: part("Counts as", z.optional(few(anyCase(weaponQualities), weaponQualities.length)), rare),
  threat: part("Threatens a critical hit from", z.optional(whole(2, 20)), { ...rare, blank: "20" }),
  critical: part("A critical hit multiplies by", z.optional(whole(1, 10)), { ...rare, blank: "2" }),
  extra: part(
    "Further damage",
    z.optional(few(z.strictObject({ amount: part("Amount", formula), kind: part("Kind", kind) }), 5)),
    { ...rare, item: "damage" },
  ),
  routine: part("Routine", z.optional(whole(1, 20)), {
    ...rare,
    blank: "1",
    hint: "A full attack is all the attacks of one routine.",
  }),
  dc: part("DC of what follows a hit", dc, rare),
  onHit: part("What follows a hit", z.optional(someStages), { ...rare, item: "stage" }),
});

export const power = z.strictObject({
  name: part("Name", name),
  about: part("What it is", z.optional(line)),
  action: part("Takes the action", z.optional(z.enum(["standard", "move", "swift", "full", "free"])), {
    blank: "Standard",
    hint: "A free one can be used out of turn, as an aura or a gaze is.",
  }),
  dc: part("DC", dc),
  stages: part("Stages", someStages, { item: "stage" }),
  targets: part("Targets", z.optional(targeting), rare),
  keywords: part("It counts as", z.optional(someKeywords), rare),
  perDay,
  recharge: part("Rounds until it can be used again", z.optional(formula)),
  shares: part("Shares its uses and recharge with those of the group", z.optional(name), rare),
});

export const innate = z.strictObject({
  spell,
  casterLevel,
  dc: part("DC", dc, { blank: "10 + spell level + Cha bonus" }),
  perDay,
  recharge: part("Rounds until it can be used again", z.optional(whole(1, 10_000_000)), rare),
  quickened: part("Takes a swift action", yesNo, rare),
  note: part("Note", z.optional(line), rare),
});

export const item = z.strictObject({
  name: part("Name", name),
  spell,
  casterLevel,
  charges: part("Charges", whole(0, 10_000)),
  level: part("Spell level", z.optional(whole(0, 9)), { ...rare, blank: "The spell's usual one" }),
});

export type Attack = Frozen<z.output<typeof attack>>;
export type Power = Frozen<z.output<typeof power>>;
export type Innate = Frozen<z.output<typeof innate>>;
export type Item = Frozen<z.output<typeof item>>;
