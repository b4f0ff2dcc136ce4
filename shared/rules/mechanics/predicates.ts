import { abilityNames } from "../../core/abilities.js";
import { bonusIn, type Formula } from "../../core/formula.js";
import type { Targeting, Test } from "../../core/operations.js";
import type { Tag } from "../../core/vocabulary.js";
import { list } from "../../core/words.js";
import { amountOf, counted, present, type Voice } from "./voice.js";

const tagWords: Partial<Record<Tag, string>> = { ally: "an ally", caster: "the caster" };

function tagList(tags: readonly Tag[], joiner: string): string {
  return list(
    tags.map((tag) => tagWords[tag] ?? tag),
    joiner,
  );
}

function bounded(least: Formula | undefined, most: Formula | undefined, voice: Voice): string | undefined {
  const [low, high] = [least, most].map((bound) => (bound === undefined ? undefined : amountOf(bound, voice)));
  if (low && high) return low === high ? low : `${low} to ${high}`;
  return low ? `at least ${low}` : high && `at most ${high}`;
}

/** Rules write a range or a count that has no end as one that ends far off. */
export const farOff = 100;

function rangeOf([from, to]: readonly number[]): string {
  return from === to ? `${from}` : (to as number) > farOff ? `${from} and up` : `${from}-${to}`;
}

/** Whether a test can still hold, given the caster level and the case. */
export function mayHold(
  { variant, casterLevel, hdAtMost = 1 }: Test = {},
  { level, variant: named = "none" }: Voice,
): boolean {
  const [low = 0, high = Infinity] = casterLevel ?? [];
  return (
    (variant?.includes(named) ?? true) &&
    (level === undefined || (level >= low && level <= high && bonusIn(hdAtMost, level) >= 1))
  );
}

/** What a test asks of the target: "living and at most 4 Hit Dice". */
function targetInWords(test: Test, voice: Voice): string {
  const hitDice = bounded(test.hdAtLeast, test.hdAtMost, voice);
  const hp = bounded(test.hpAtLeast, test.hpAtMost, voice);
  const int = bounded(test.intAtLeast, test.intAtMost, voice);
  return present(
    test.is && tagList(test.is, "or"),
    test.isAll && tagList(test.isAll, "and"),
    test.isNot && `${test.isNot.length > 1 ? "neither" : "not"} ${tagList(test.isNot, "nor")}`,
    hitDice && `of ${hitDice} Hit Dice`,
    hp && `with ${hp} hit points`,
    int && `with Int ${int}`,
    test.deadDaysAtMost !== undefined && `for at most ${counted(test.deadDaysAtMost, "days", voice)}`,
    test.deadRoundsAtMost !== undefined && `for at most ${counted(test.deadRoundsAtMost, "rounds", voice)}`,
    test.under && `under ${list(test.under, "or")}`,
    test.notUnder && `not under ${list(test.notUnder, "or")}`,
    test.named && `named ${test.named}`,
  )
    .join(", ")
    .replace(/^(of|with) /, "it has ");
}

/** "if undead", "in round 2". Empty for a test that is settled already. */
export function testInWords(test: Test = {}, voice: Voice): string {
  const target = targetInWords(test, voice);
  return present(
    test.casterLevel && voice.level === undefined && `at caster level ${rangeOf(test.casterLevel)}`,
    test.inFight && (test.inFight === "yes" ? "in an encounter" : "outside an encounter"),
    test.among && `with ${rangeOf(test.among)} named`,
    test.round && `in round ${rangeOf(test.round.map((round) => round + (voice.roundsGone ?? 0)))}`,
    test.roll && `on ${rangeOf(test.roll)}`,
    test.previous && (test.previous === "failed" ? "if that took hold" : "if that was resisted"),
    target && `if ${target}`,
  ).join(", ");
}

/** Whom it can reach. Empty if that is anyone. */
export function targetingInWords(
  { count, shots, orCaster, andCaster, only, hitDice, inOrder, atLeastOne, attack, aim, threat, held }: Targeting = {},
  voice: Voice,
): string {
  const most = count === undefined ? undefined : counted(count, shots ? "shots" : "targets", voice);
  const fit = only && targetInWords(only, voice);
  return present(
    most && (count === 0 ? "none" : shots || most === "1 target" ? most : `up to ${most}`),
    fit && `only if ${fit}`,
    hitDice !== undefined &&
      `${amountOf(hitDice, voice)} Hit Dice in all, ${inOrder ? "in the order named" : "the weakest first"}`,
    atLeastOne && "the first may have any number",
    attack && `needs a ${attack} attack`,
    aim &&
      `at ${present(
        aim.baseAttack && "base attack bonus",
        aim.amount !== undefined && `+${amountOf(aim.amount, voice)}`,
        aim.best &&
          `the ${aim.best.length > 1 ? "best of the " : ""}${list(
            aim.best.map((score) => abilityNames[score]),
            "or",
          )} bonus`,
      ).join(" plus ")}`,
    attack && threat !== undefined && threat < 20 && `threatens on ${threat}-20`,
    held && "touches left over are held until the next spell",
    orCaster && "the caster if nobody is named",
    andCaster && "always the caster too",
  ).join("; ");
}
