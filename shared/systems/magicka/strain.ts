import type { Ability } from "../../core/abilities.js";
import { type Book, ruleValue } from "../../core/book.js";
import type { ClassLevels } from "../../core/character.js";
import { longRestHours, shortRestHours } from "../../core/rest-times.js";
import { tracksOf } from "../../core/sheet.js";
import { total } from "../../core/working.js";
import { classOf } from "./classes.js";
import { type Condition, emit, type MagickaHand, trackOf } from "./events.js";
import { baseTap, tolerance } from "./figures.js";

const penalties: Readonly<Record<Condition, number>> = { normal: 0, strained: -2, "heavily-strained": -6 };

export function setCondition(hand: MagickaHand, who: string, levels: ClassLevels, condition: Condition): void {
  if (trackOf(hand.character(who), levels.class).condition === condition) return;
  const amount = penalties[condition];
  const scores = amount === 0 ? [] : [...new Set<Ability>(["str", "dex", classOf(hand.book, levels.class).ability])];
  emit(hand, who, levels.class, { type: "condition", condition, modifiers: scores.map((to) => ({ to, amount })) });
}

/** The condition that the strain alone calls for (M11). */
export function conditionAt(strain: number, levels: ClassLevels, book: Book): Condition {
  const base = total(baseTap(levels, book));
  return strain >= base ? "heavily-strained" : 2 * strain >= base ? "strained" : "normal";
}

/** Conditions latch: this only ever makes one worse. */
export function latch(hand: MagickaHand, who: string, levels: ClassLevels): void {
  const { strain, condition } = trackOf(hand.character(who), levels.class);
  const due = conditionAt(strain, levels, hand.book);
  if (penalties[due] < penalties[condition]) setCondition(hand, who, levels, due);
}

/** M10. */
export function takeStrain(hand: MagickaHand, who: string, levels: ClassLevels): void {
  const caster = hand.character(who);
  const tolerated = tolerance(caster, levels, hand.book);
  const amount = Math.floor(trackOf(caster, levels.class).carry / total(tolerated));
  if (amount === 0) return;
  emit(hand, who, levels.class, { type: "strained", amount, tolerance: tolerated });
  latch(hand, who, levels);
}

/** M11. */
export function rest(hand: MagickaHand, who: string, hours: number): void {
  for (const levels of tracksOf(hand.character(who).sheet)) {
    const { strain, usage, carry, condition } = trackOf(hand.character(who), levels.class);
    if (hours >= ruleValue(hand.book, longRestHours)) {
      if (strain + usage + carry > 0) emit(hand, who, levels.class, { type: "recovered", strain, fully: true });
      setCondition(hand, who, levels, "normal");
    } else if (hours >= ruleValue(hand.book, shortRestHours)) {
      const over = strain - Math.floor(total(baseTap(levels, hand.book)) / 2);
      if (over > 0) emit(hand, who, levels.class, { type: "recovered", strain: over, fully: false });
      if (condition === "heavily-strained") setCondition(hand, who, levels, "strained");
    }
  }
}
