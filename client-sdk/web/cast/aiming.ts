import { isHarmless, rulesOf } from "../../../shared/catalogue/spell-rules.js";
import type { Spell } from "../../../shared/core/spell.js";
import { castStages, castTargeting } from "../../../shared/table/casting/causes.js";

// What a spell's rules say of whom it is cast on.

/** Cast on nobody, it would be paid for and do nothing. A wall or a cloud may well be put where nobody stands. */
export function needsTargets(spell: Spell): boolean {
  const rules = rulesOf(spell);
  const { count, orCaster, andCaster } = castTargeting(rules) ?? {};
  if (spell.personal || spell.makesPermanent || spell.summoning || spell.animates) return false;
  if (count === 0 || orCaster || andCaster || rules.trigger || rules.stands) return false;
  return (
    rules.cast !== undefined ||
    spell.dispels !== undefined ||
    /creature|humanoid|animal|all(y|ies)/i.test(spell.target ?? "")
  );
}

export function takesTargets(spell: Spell): boolean {
  const rules = rulesOf(spell);
  const brings = (spell.summoning || spell.animates) && !rules.cast && !rules.trigger;
  return !spell.personal && !spell.makesPermanent && !brings && castTargeting(rules)?.count !== 0;
}

/** It treats allies and foes differently. */
export function takesSides(spell: Spell): boolean {
  return castStages(spell, true)
    .flatMap((stage) => [stage, ...stage.do])
    .some(({ if: test }) => [test?.is, test?.isAll, test?.isNot].some((tags) => tags?.includes("ally")));
}

export function isForFriends(spell: Spell): boolean {
  return isHarmless(spell) || /healing|willing/i.test(`${spell.subschool} ${spell.target}`);
}
