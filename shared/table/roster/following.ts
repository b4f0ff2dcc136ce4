import { type abilities, bonusOf, type Scores, saves } from "../../core/abilities.js";
import type { Attack } from "../../core/arsenal.js";
import type { ClassLevels, Sheet } from "../../core/character.js";
import { grows, withBonus } from "../../core/formula.js";
import { defined } from "../../core/records.js";
import { concentrationAbility, levelOf, saveAbilities } from "../../rules/scores.js";

function followedAttack(attack: Attack, change: number): Attack {
  const { bonuses, damage, ranged, touch } = attack;
  // Damage that grows with level is no weapon's.
  const struck = damage !== undefined && !ranged && !touch && !grows(damage);
  return change === 0
    ? attack
    : {
        ...attack,
        bonuses: bonuses.map((bonus) => bonus + change),
        ...(struck && { damage: withBonus(damage, change) }),
      };
}

/** Figures already on the sheet follow a changed score, as they do under a spell (T10). */
export function followScores(base: Sheet, scores: Scores): Sheet {
  const change = (ability: (typeof abilities)[number]): number =>
    bonusOf(scores[ability]) - bonusOf(base.abilities[ability]);
  const shifted = (given: number | undefined, by: number): number | undefined =>
    given === undefined ? undefined : given + by;
  return {
    ...base,
    abilities: scores,
    hp: Math.max(1, base.hp + change("con") * levelOf(base)),
    saves:
      base.saves &&
      defined(
        Object.fromEntries(saves.map((save) => [save, shifted(base.saves?.[save], change(saveAbilities[save]))])),
      ),
    concentration: shifted(base.concentration, change(concentrationAbility(base))),
    initiative: shifted(base.initiative, change("dex")),
    attacks: base.attacks?.map((attack) => followedAttack(attack, change(attack.ranged ? "dex" : "str"))),
  };
}

/** A character level that is written down, as racial Hit Dice make it, rises and falls with the classes already there. */
export function followClasses(base: Sheet, classes: readonly ClassLevels[] = []): Sheet {
  if (base.level === undefined) return base;
  const gains = classes.map(
    ({ class: id, level }) => level - (base.classes.find((had) => had.class === id)?.level ?? level),
  );
  return {
    ...base,
    level: Math.max(
      1,
      gains.reduce((sum, gain) => sum + gain, base.level),
    ),
  };
}
