import type { Save } from "../../core/abilities.js";
import { type Book, ruleValue } from "../../core/book.js";
import type { Character, Magic } from "../../core/character.js";
import { signed } from "../../core/words.js";
import { bringTo, term, total, type Working } from "../../core/working.js";
import type { Resisting } from "../../rules/mechanics/voice.js";
import { levelOf } from "../../rules/scores.js";
import type { Contest, Quote } from "../magic-system.js";
import type { MindspaceHand, Scholar, Tie } from "./events.js";
import { resist } from "./house-rules.js";
import { mental, physical } from "./powers.js";

/** S12. The target wins ties, which is what reaching a DC means. */
export function contest(
  hand: Pick<MindspaceHand, "book" | "dice">,
  _scholar: Scholar,
  { casterLevel, tie }: Magic<Tie>,
): (target: Character, save: Save) => Contest {
  let thrown: Working | undefined;
  return (target, save) => {
    const [kind, power] = save === "will" ? ["mental", total(mental(target))] : ["physical", total(physical(target))];
    const name = `test of ${kind} power`;
    if (ruleValue(hand.book, resist) === "compare") {
      return {
        name,
        bonus: [term(power, `${kind} power`, "S12", "house")],
        dc: [term(casterLevel, "spell power", "S12", "house")],
        die: "none",
      };
    }
    const level = levelOf(target.sheet);
    const focus = tie.focus ?? [];
    const face = (): Working => [term(hand.dice.roll("power", 1, 20), "the caster's d20", "S12", "reading"), ...focus];
    if (ruleValue(hand.book, resist) === "opposed") {
      thrown ??= [...face(), term(casterLevel, "spell power", "S12")];
      return {
        name,
        bonus: [term(power * level, `${kind} power ${power} × level ${level}`, "S12", "house")],
        dc: thrown,
        die: "plain",
      };
    }
    if (!thrown) {
      const die = face();
      thrown = bringTo(die, total(die) * casterLevel, `× spell power ${casterLevel}`, "S12", "reading");
    }
    return {
      name,
      bonus: [term((1 + power) * level, `(1 + ${kind} power ${power}) × level ${level}`, "S12", "reading")],
      dc: thrown,
      die: "times",
    };
  };
}

export function resisting({ casterLevel, tie }: Quote<Tie>, book: Book): Resisting {
  const focus = total(tie.focus ?? []);
  const die = focus === 0 ? "d20" : `(d20 ${signed(focus)})`;
  const rule = ruleValue(book, resist);
  const casters = `${rule === "compare" ? "" : `${die} ${rule === "opposed" ? "+" : "×"} `}power ${casterLevel}`;
  return (save) => `${save === "will" ? "mental" : "physical"} test against ${casters}`;
}
