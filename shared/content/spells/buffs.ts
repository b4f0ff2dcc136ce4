// The figures are Open Game Content: see OGL.txt.
import { type Ability, abilities, type Modifier } from "../../core/abilities.js";
import type { Amount, Buff } from "../../core/spell.js";
import { dice, fixed, perLevel } from "./amounts.js";

type Change = NonNullable<Buff["modifiers"]>[number];

function up(to: Modifier["to"], amount: number, type: NonNullable<Modifier["type"]>): Change {
  return { to, amount: fixed(amount), type };
}

function down(to: Modifier["to"], amount: number | Amount): Change {
  return { to, amount: typeof amount === "number" ? fixed(amount) : amount, penalty: true };
}

function changes(...modifiers: Change[]): Buff {
  return { modifiers };
}

function noted(note: string, ...modifiers: Change[]): Buff {
  return { modifiers, note };
}

function withMass(name: string, buff: Buff): Record<string, Buff> {
  return { [name]: buff, [`${name}, Mass`]: buff };
}

function enhances(name: string, ability: Ability): Record<string, Buff> {
  return withMass(name, changes(up(ability, 4, "enhancement")));
}

function wards(against: string, foes: string): Record<string, Buff> {
  const buff = { note: `Against ${foes} creatures: +2 resistance on saves and +2 deflection to AC.` };
  return { [`Protection from ${against}`]: buff, [`Magic Circle against ${against}`]: buff };
}

const aura = noted("Also +4 deflection to AC.", up("saves", 4, "resistance"));
const fright = noted("Also -2 on attacks and checks. A target that saves is shaken for a round.", down("saves", 2));
const shrinks = changes(up("dex", 2, "size"), down("str", 2));
const newForm: Buff = { note: "The new form's physical scores apply: the GM sets them." };

/** What each spell does to scores, saves and temporary hit points (T10). */
// biome-ignore format: one spell a line
export const buffs: Readonly<Record<string, Buff>> = {
  ...enhances("Bear's Endurance", "con"),
  ...enhances("Bull's Strength", "str"),
  ...enhances("Cat's Grace", "dex"),
  ...enhances("Eagle's Splendor", "cha"),
  ...enhances("Fox's Cunning", "int"),
  ...enhances("Owl's Wisdom", "wis"),
  ...withMass("Enlarge Person", changes(up("str", 2, "size"), down("dex", 2))),
  ...withMass("Reduce Person", shrinks),
  ...wards("Chaos", "chaotic"),
  ...wards("Evil", "evil"),
  ...wards("Good", "good"),
  ...wards("Law", "lawful"),
  Aid: { tempHp: dice(1, 8, perLevel(10)), note: "Also +1 morale on attacks and on saves against fear." },
  "Animal Growth": changes(up("str", 8, "size"), up("con", 4, "size"), down("dex", 2), up("saves", 4, "resistance")),
  "Animal Shapes": newForm,
  "Baleful Polymorph": newForm,
  Bane: { note: "-1 on attacks and on saves against fear." },
  "Bestow Curse": { ask: "The caster chooses the curse.", variants: { ...Object.fromEntries(abilities.map((ability) => [ability, changes(down(ability, 6))])), rolls: noted("Also -4 on attacks and checks.", down("saves", 4)), inaction: { note: "The target loses each turn on an even chance." } } },
  Bless: { note: "+1 morale on attacks and on saves against fear." },
  "Cause Fear": fright,
  "Cloak of Chaos": aura,
  "Crushing Despair": noted("Also -2 on attacks, checks and weapon damage.", down("saves", 2)),
  "Death Knell": { note: "If the target dies, the caster gains 1d8 temporary hit points, +2 Str and a caster level." },
  "Divine Power": { modifiers: [up("str", 6, "enhancement")], tempHp: { bonus: { each: 1 } } },
  Doom: noted("Also -2 on attacks and checks.", down("saves", 2)),
  "False Life": { tempHp: dice(1, 10, perLevel(10)) },
  Fear: fright,
  Foresight: { ask: "Its bonus is only for a caster who is its own subject.", variants: { self: changes(up("ref", 2, "insight")), another: { note: "The caster is warned of danger to the subject." } } },
  "Good Hope": noted("Also +2 on attacks, checks and weapon damage.", up("saves", 2, "morale")),
  Guidance: { note: "+1 competence on one attack, save or skill check." },
  Haste: noted("Also +1 on attacks and AC, an extra attack and more speed.", up("ref", 1, "dodge")),
  "Heroes' Feast": { modifiers: [up("will", 1, "morale")], tempHp: dice(1, 8, perLevel(10, 2)), note: "Also +1 on attacks, and immunity to fear and poison." },
  Heroism: noted("Also +2 on attacks and skill checks.", up("saves", 2, "morale")),
  "Heroism, Greater": { modifiers: [up("saves", 4, "morale")], tempHp: { bonus: perLevel(20) }, note: "Also +4 on attacks and skill checks, and immunity to fear." },
  "Holy Aura": aura,
  "Iron Body": changes(up("str", 6, "enhancement"), down("dex", 6)),
  "Irresistible Dance": noted("Also -4 to AC.", down("ref", 10)),
  "Mind Fog": noted("Also -10 on Wisdom checks.", down("will", 10)),
  Polymorph: newForm,
  "Polymorph Any Object": newForm,
  Prayer: { ...noted("Also +1 on attacks, weapon damage and skill checks. Foes take -1 on the same.", up("saves", 1, "luck")), variants: { foes: noted("Also -1 on attacks, weapon damage and skill checks.", down("saves", 1)) } },
  "Protection from Spells": { note: "+8 resistance on saves against spells and spell-like abilities." },
  Rage: noted("Also -2 to AC.", up("str", 2, "morale"), up("con", 2, "morale"), up("will", 1, "morale")),
  "Ray of Enfeeblement": changes(down("str", dice(1, 6, perLevel(5, 2)))),
  "Ray of Exhaustion": noted("A target that saves is only fatigued: -2 Str and Dex.", down("str", 6), down("dex", 6)),
  "Reduce Animal": shrinks,
  "Remove Fear": { note: "+4 morale on saves against fear." },
  Resistance: changes(up("saves", 1, "resistance")),
  "Righteous Might": changes(up("str", 8, "size"), up("con", 4, "size")),
  Scare: fright,
  Shapechange: newForm,
  "Shield of Law": aura,
  "Shield Other": noted("Also +1 deflection to AC. The caster takes half of the subject's wounds.", up("saves", 1, "resistance")),
  Slow: noted("Also -1 on attacks and AC, half speed and one action a turn.", down("ref", 1)),
  "Touch of Fatigue": changes(down("str", 2), down("dex", 2)),
  "Touch of Idiocy": changes(down("int", dice(1, 6)), down("wis", dice(1, 6)), down("cha", dice(1, 6))),
  Transformation: noted("The caster can cast no spells meanwhile.", up("str", 4, "enhancement"), up("dex", 4, "enhancement"), up("con", 4, "enhancement"), up("fort", 5, "competence")),
  "Unholy Aura": aura,
  Virtue: { tempHp: fixed(1) },
};
