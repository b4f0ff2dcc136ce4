import { type Ability, abilityNames } from "../../core/abilities.js";
import { total } from "../../core/working.js";
import { immunityTo } from "../../rules/defences.js";
import { scoreLeft } from "../../rules/modifiers.js";
import type { Play } from "../play.js";

const physical: readonly Ability[] = ["str", "dex", "con"];

export function sapAbility(play: Play, who: string, ability: Ability, points: number, drain?: boolean): void {
  const character = play.character(who);
  const asked = drain
    ? (["ability drain"] as const)
    : physical.includes(ability)
      ? (["ability damage", "physical ability damage"] as const)
      : (["ability damage"] as const);
  const amount =
    character.sheet.abilities[ability] === null ? 0 : Math.min(points, total(scoreLeft(character, ability)));
  const why =
    immunityTo(character, asked) ??
    (amount > 0 || points === 0 ? undefined : `no ${abilityNames[ability]} is left to lose`);
  if (why) play.emit({ type: "unaffected", who, why });
  else if (amount > 0) play.emit({ type: "ability.damaged", who, ability, amount, ...(drain && { drain }) });
  play.settle(who);
}

/** Gives whether there was anything to restore. */
export function restoreAbility(play: Play, who: string, ability: Ability, points: number, drain?: boolean): boolean {
  const { abilityDamage, abilityDrain } = play.character(who);
  const amount = Math.min(points, (drain ? abilityDrain : abilityDamage)[ability] ?? 0);
  if (amount === 0) return false;
  play.emit({ type: "ability.damaged", who, ability, amount: -amount, ...(drain && { drain }) });
  play.settle(who);
  return true;
}
