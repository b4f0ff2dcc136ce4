import { conditions, ladders } from "../../content/conditions/conditions.js";
import type { Book } from "../../core/book.js";
import type { Element } from "../../core/operations.js";
import { defined } from "../../core/records.js";
import { type ConditionName, conditionNames } from "../../core/vocabulary.js";
import { capitalised, list } from "../../core/words.js";
import { elementsInWords } from "../../rules/mechanics/stages.js";
import { againstDc } from "../../rules/mechanics/voice.js";
import { definedCondition, standardCondition } from "../../table/effects/conditions.js";
import { labelled, type Mechanics } from "./mechanics.js";

function impliedBy(name: ConditionName): ConditionName[] {
  return (conditions[name].implies ?? []).flatMap((other) => [other, ...impliedBy(other)]);
}

function figuresOf(elements: readonly Element[]): string[] {
  return [...new Set(elementsInWords(elements, { level: 0, resisting: againstDc(10) }))];
}

function standardMechanics(name: ConditionName): Mechanics {
  const { summary, keywords } = conditions[name];
  const implied = impliedBy(name);
  const does = figuresOf([name, ...implied].flatMap((each) => conditions[each].elements));
  const ladder = ladders.find((rungs) => rungs.includes(name));
  return {
    name,
    summary,
    brief: capitalised(does.join("; ")),
    lines: labelled({
      Does: does,
      "Counts as": list(implied),
      "Worsens to": ladder?.[ladder.indexOf(name) + 1],
      "Kept off by": keywords && `immunity to ${list(keywords, "or")}`,
    }),
  };
}

/** A condition of the table's own or of the SRD's, by name in any letter case. */
export function conditionMechanics(name: string, book?: Book): Mechanics | undefined {
  const written = book && definedCondition(book, name);
  const standard = standardCondition(name);
  if (!written) return standard && standardMechanics(standard);
  const does = figuresOf(written.elements);
  return defined({
    name: written.name,
    summary: written.summary,
    brief: capitalised(does.join("; ")),
    lines: labelled({ Does: does }),
  });
}

/** Every condition that can be hung by name: the SRD's, then the table's own. */
export function allConditions(book?: Book): Mechanics[] {
  const names = [...conditionNames, ...Object.values(book?.conditions ?? {}).map(({ name }) => name)];
  return names.flatMap((name) => conditionMechanics(name, book) ?? []);
}
