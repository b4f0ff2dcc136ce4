import { type Ability, abilityNames } from "../../core/abilities.js";
import { type Book, ruleBasis, ruleValue } from "../../core/book.js";
import type { Character, Effect } from "../../core/character.js";
import type { Element } from "../../core/operations.js";
import { mapped } from "../../core/records.js";
import type { Spell } from "../../core/spell.js";
import { atLeast, bringTo, type Figures, plus, type Term, term, total, type Working } from "../../core/working.js";
import { abilityBonus, casterLevelOf, classLevels } from "../../rules/scores.js";
import { consciousSpell, type Hold, type Scholar, type Tie } from "./events.js";
import { baseMindspace, levelsPerMindspace, powerPerLevel, subconsciousPower } from "./house-rules.js";
import { fading } from "./spell-lists.js";

function bonus(character: Character, ability: Ability, rule: string): Term {
  return term(abilityBonus(character, ability), `${abilityNames[ability]} bonus`, rule);
}

function halved(bonuses: Working): Working {
  const half = bringTo(bonuses, Math.floor(total(bonuses) / 2), "half, rounded down", "S1", "reading");
  return atLeast(half, 0, "never under 0", "S1", "reading");
}

export function mental(character: Character): Working {
  return halved([bonus(character, "wis", "S1"), bonus(character, "cha", "S1")]);
}

export function physical(character: Character): Working {
  const better = abilityBonus(character, "str") > abilityBonus(character, "dex") ? "str" : "dex";
  const label = `${abilityNames[better]} bonus, the better of Str and Dex`;
  return halved([term(abilityBonus(character, better), label, "S1", "reading"), bonus(character, "con", "S1")]);
}

export function casterLevel(scholar: Scholar): number {
  return casterLevelOf(scholar, classLevels(scholar.sheet));
}

function powerAsWritten(scholar: Scholar, hold: Hold, book: Book): Working {
  const level = casterLevel(scholar);
  const base = total(mental(scholar));
  if (hold === "conscious") return [term(base * level, `mental power ${base} × caster level ${level}`, "S2")];
  const [name, against] =
    ruleValue(book, subconsciousPower) === "written" ? ["conscious", base * level] : ["mental", base];
  const int = abilityBonus(scholar, "int");
  const label = `the lower of ${name} power ${against} and Int bonus ${int}, × caster level ${level}`;
  return atLeast(
    [term(Math.min(against, int) * level, label, "S2", ruleBasis(book, subconsciousPower))],
    0,
    "never under 0",
    "S2",
    "reading",
  );
}

/** S2. */
export function power(scholar: Scholar, hold: Hold, book: Book): Working {
  const [written, rate] = [powerAsWritten(scholar, hold, book), ruleValue(book, powerPerLevel)];
  return rate === 1 ? written : bringTo(written, Math.floor(total(written) * rate), `× ${rate} a level`, "S2", "house");
}

/** S3. */
function mindspace(scholar: Scholar, book: Book): Working {
  const [level, each] = [classLevels(scholar.sheet), ruleValue(book, levelsPerMindspace)];
  const label = each === 3 ? `a third of caster level ${level}` : `caster level ${level} ÷ ${each}`;
  const own = plus(
    [bonus(scholar, "int", "S3")],
    Math.floor(level / each),
    label,
    "S3",
    ruleBasis(book, levelsPerMindspace),
  );
  return atLeast(
    plus(own, ruleValue(book, baseMindspace), "for every caster", "S3", "house"),
    0,
    "never under 0",
    "S3",
    "reading",
  );
}

function used(scholar: Scholar): Working {
  const sunk = scholar.effects.filter(({ tie }) => tie.hold === "subconscious");
  return mapped(sunk, ({ tie, spell }) => term(tie.space, spell, "S3"));
}

/** Below 0 when the mindspace has shrunk under what it holds, which stops even a cantrip (T10). */
export function free(scholar: Scholar, book: Book): number {
  return total(mindspace(scholar, book)) - total(used(scholar));
}

export function figures(scholar: Scholar, book: Book): Figures {
  return {
    total: mindspace(scholar, book),
    used: used(scholar),
    mental: mental(scholar),
    physical: physical(scholar),
    conscious: power(scholar, "conscious", book),
    subconscious: power(scholar, "subconscious", book),
    upkeepDue: scholar.mind.upheld !== true && consciousSpell(scholar) !== undefined,
  };
}

export function effectFigures(scholar: Scholar, { tie, spell }: Effect<Tie>, book: Book): Figures {
  const working = power(scholar, tie.hold, book);
  const fade = [term(total(working) * 10, `power ${total(working)} × 10%`, "S13")];
  return {
    hold: tie.hold,
    power: working,
    casterLevel: working,
    space: [term(tie.space, "its level", "S3")],
    ...(fading.has(spell) && {
      fade: bringTo(fade, Math.min(100, total(fade)), "at most 100%", "S13"),
    }),
  };
}

/** Invisibility is a matter of degree: each point of power is a tenth of its miss chance, and at 10 it is whole (S13). */
export function faded(elements: readonly Element[], spell: Spell): readonly Element[] {
  if (!fading.has(spell.name)) return elements;
  return elements.flatMap((element): Element[] =>
    element.type === "condition" && element.name === "invisible"
      ? [
          { ...element, fromLevel: 10 },
          { type: "missChance", amount: "5/level max 50" },
        ]
      : [element],
  );
}
