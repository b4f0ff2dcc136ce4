import type { Spell } from "../../core/spell.js";

/** The least time that a spell whose line says only "See text" can take. */
export const castingTimes: Readonly<Record<string, string>> = {
  Fabricate: "1 round",
  "Legend Lore": "10 minutes",
  "Move Earth": "10 minutes",
};

/** Cast on allies or the caster's own things as a rule, though the save is not marked harmless. */
export const welcome: ReadonlySet<string> = new Set([
  "Animal Growth",
  "Bless Water",
  "Enlarge Person",
  "Enlarge Person, Mass",
  "Magic Mouth",
  "Obscure Object",
  "Plane Shift",
  "Purify Food and Drink",
  "Reduce Person",
  "Reduce Person, Mass",
  "Sanctuary",
  "Seeming",
  "Shadow Walk",
  "Shillelagh",
  "Shrink Item",
  "Spellstaff",
  "Stone to Flesh",
  "Undetectable Alignment",
  "Veil",
]);

/** The save is "partial", but a success does keep the spell's main, lasting effect off. */
export const shakenOff: ReadonlySet<string> = new Set(["Cause Fear", "Fear", "Ray of Exhaustion", "Scare"]);

/** Spells that the rules single out. */
export const specials: Readonly<Record<string, Partial<Spell>>> = {
  "Animate Dead": { animates: true },
  "Animate Objects": { animates: true },
  "Animate Plants": { animates: true },
  Changestaff: { animates: true },
  "Dispel Magic": { dispels: { cap: 10 } },
  "Dispel Magic, Greater": { dispels: { cap: 20 } },
  "Giant Vermin": { animates: true },
  Liveoak: { animates: true },
  "Mage's Disjunction": { dispels: {} },
  Permanency: { makesPermanent: true },
  Shambler: { animates: true },
};
