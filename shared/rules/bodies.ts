import { naturalWeapon } from "../content/creatures/templates.js";
import { bonusOf, type Scores } from "../core/abilities.js";
import type { Attack } from "../core/arsenal.js";
import type { Body, Form, ShapeElement } from "../core/bodies.js";
import { bonusIn, type Formula, grows, sized, withBonus } from "../core/formula.js";
import type { Shapes } from "../core/operations.js";
import { defined } from "../core/records.js";
import type { Sheet } from "../core/sheet.js";
import { sizeBonus, sizes } from "../core/vocabulary.js";
import { list } from "../core/words.js";
import { fullAttack, lastRoutine, routineOf } from "./routines.js";
import { typeOf } from "./sheet-elements.js";

// A stat block's body with someone else in it: a changed shape, or a corpse that has been raised.

const secondaryPenalty = -5;
/** A feat lessens that penalty to this, and another adds 1 to a main weapon. */
const secondaryGap = 2;

export function isNatural({ name }: Attack): boolean {
  return naturalWeapon.test(name);
}

export function sizeStep({ size = "medium" }: Pick<Sheet, "size">): number {
  return sizes.indexOf(size);
}

/** Half, once or one and a half times the Str bonus, whichever the stat block's figure is nearest to. */
function damageWith(damage: Formula, was: Scores, str: number): Formula {
  const [flat, before] = [sized(damage).bonus, bonusOf(was.str)];
  const share = (bonus: number, times: number): number => (bonus < 0 ? bonus : Math.floor(bonus * times));
  const times = [1, 1.5, 0.5].find((each) => share(before, each) === flat) ?? 1;
  return withBonus(damage, share(bonusOf(str), times) - share(before, times));
}

/** A form's attacks, as one with this base attack bonus, size and scores would make them, without the form's feats. */
export function attacksWith(
  { attacks = [], abilities: was }: Pick<Form, "attacks" | "abilities">,
  { baseAttack = 0, abilities, size }: Pick<Sheet, "baseAttack" | "abilities" | "size">,
): Attack[] {
  return attacks.map((attack) => {
    const { bonuses, ranged, damage, kind = "weapon" } = attack;
    const beside = routineOf(attack, attacks).filter((other) => other.ranged === ranged);
    const gap = Math.max(...beside.flatMap((other) => other.bonuses)) - (bonuses[0] ?? 0);
    const bonus =
      baseAttack +
      bonusOf(ranged ? abilities.dex : abilities.str) +
      sizeBonus(size) +
      (gap >= secondaryGap ? secondaryPenalty : 0);
    return defined({
      ...attack,
      bonuses: isNatural(attack) ? bonuses.map(() => bonus) : fullAttack(bonus, baseAttack),
      damage:
        damage === undefined || kind !== "weapon" || grows(damage)
          ? damage
          : damageWith(damage, was, abilities.str ?? 0),
    });
  });
}

/** Its attacks are written as a sheet's are, for the sheet's own scores and size, as the rules add what has changed. */
export function bodyFor(sheet: Sheet, form: Form, shape: ShapeElement): Body {
  const { scores = ["str", "dex", "con"], gains = "special attacks", keepsType } = shape;
  // A score that either of them lacks stays as it is.
  const abilities = Object.fromEntries(
    scores.flatMap((score) =>
      form.abilities[score] && sheet.abilities[score] !== null ? [[score, form.abilities[score]]] : [],
    ),
  );
  const weapons = { ...form, attacks: form.attacks?.filter(isNatural) };
  const str = abilities.str ?? sheet.abilities.str;
  const asChanged = attacksWith(weapons, { ...sheet, abilities: { ...sheet.abilities, str } });
  const gained = attacksWith(weapons, sheet).map(({ dc, onHit, extra, ...attack }, at) => {
    const { damage } = asChanged[at] as Attack;
    const follows = !attack.ranged && (attack.kind ?? "weapon") === "weapon" && damage !== undefined && !grows(damage);
    return defined({
      ...attack,
      damage: follows ? withBonus(damage, bonusOf(sheet.abilities.str) - bonusOf(str)) : damage,
      ...(gains !== "weapons" && { dc, onHit, extra }),
    });
  });
  const routines = lastRoutine(gained);
  const carried = (sheet.attacks ?? [])
    .filter((attack) => !isNatural(attack))
    .map((attack) => ({ ...attack, routine: routines + (attack.routine ?? 1) }));
  return defined<Body>({
    form: form.name,
    size: form.size ?? "medium",
    speed: form.speed ?? 30,
    natural: form.armor?.natural ?? 0,
    abilities,
    attacks: [...gained, ...carried],
    ...(!keepsType && { creatureType: form.creatureType ?? "humanoid", subtypes: form.subtypes ?? [], undead: false }),
    ...(gains !== "weapons" && { traits: form.traits ?? [] }),
    ...(gains === "everything" && { powers: form.powers ?? [], defences: form.defences ?? {} }),
  });
}

export function sheetIn(sheet: Sheet, { form: _form, natural, abilities, ...physical }: Body): Sheet {
  return { ...sheet, ...physical, armor: { ...sheet.armor, natural }, abilities: { ...sheet.abilities, ...abilities } };
}

/** Why a form is not open at that caster level, to that subject if one is given. */
export function unfitForm(
  shapes: Shapes,
  form: Form,
  casterLevel: number,
  subject?: Sheet & { readonly level: number },
): string | undefined {
  const { name, level, creatureType = "humanoid", size = "medium" } = form;
  const types = shapes.types && [...shapes.types, ...(shapes.ownType && subject ? [typeOf(subject)] : [])];
  if (types && !types.includes(creatureType) && (subject || !shapes.ownType))
    return `${name} is not of the type ${list([...new Set(types)], "or")}`;
  if (!shapes.bodiless && form.subtypes?.some((subtype) => subtype === "incorporeal" || subtype === "swarm"))
    return `${name} has no one solid body`;
  if (shapes.sizes && !shapes.sizes.includes(size)) return `${name} is not ${list(shapes.sizes, "or")}`;
  if (subject && Math.abs(sizeStep(form) - sizeStep(subject)) > (shapes.sizesAway ?? sizes.length))
    return `${name} is too far from ${subject.name} in size`;
  const most = Math.min(bonusIn(shapes.hitDice, casterLevel), shapes.ownHitDice && subject ? subject.level : Infinity);
  return level > most ? `${name} has ${level} Hit Dice, and the most is ${most}` : undefined;
}
