import type { ElementOf, Operation, SpellRules, Stage } from "../core/operations.js";
import { defined } from "../core/records.js";
import { remembering } from "../core/remembering.js";
import type { Automation, Spell } from "../core/spell.js";
import { type Keyword, keywords } from "../core/vocabulary.js";
import { spelledOutRules } from "./short-forms.js";

type Written = Pick<Spell, "name" | "rules" | "impact" | "buff" | "defence">;

function joined<Item>(a: readonly Item[] | undefined, b: readonly Item[] | undefined): readonly Item[] | undefined {
  return a && b ? [...a, ...b] : (a ?? b);
}

const withShortForms = remembering((spell: Written): SpellRules => {
  const [written, short] = [spell.rules ?? {}, defined(spelledOutRules(spell))];
  return defined({
    ...written,
    ...short,
    cast: joined(written.cast, short.cast),
    variants: joined(written.variants, short.variants),
  });
});

/** All that a spell does: its rules, and its `impact` and `buff` spelled out. */
export function rulesOf(spell: Written): SpellRules {
  return spell.rules && !spell.impact && !spell.buff ? spell.rules : withShortForms(spell);
}

/** Without the operations that an `impact` or a `buff` is about to replace. */
export function rulesWithout(rules: SpellRules, replaced: readonly Operation["type"][]): SpellRules {
  const kept = (stages: readonly Stage[] = []): Stage[] =>
    stages
      .map((stage) => ({ ...stage, do: stage.do.filter(({ type }) => !replaced.includes(type)) }))
      .filter((stage) => stage.do.length > 0);
  const [cast, stages] = [kept(rules.cast), kept(rules.trigger?.stages)];
  if (cast.length + stages.length === 0)
    return defined({ targets: rules.targets?.shots ? undefined : rules.targets, keywords: rules.keywords });
  return defined({
    ...rules,
    cast: cast.length > 0 ? cast : undefined,
    trigger: stages.length > 0 ? { ...rules.trigger, stages } : undefined,
  });
}

/** All of them, those of its moments too. */
export function stagesIn({ cast = [], trigger }: SpellRules): Stage[] {
  const own = [...cast, ...(trigger?.stages ?? [])];
  const elements = own
    .flatMap((stage) => stage.do)
    .flatMap((operation) => (operation.type === "grant" ? operation.elements : []));
  return [...own, ...elements.flatMap((element) => (element.type === "moment" ? element.stages : []))];
}

/** What it does to one weapon, if a cast of it can name one. */
export function weaponMagicOf(spell: Written): ElementOf<"weapon"> | undefined {
  return stagesIn(rulesOf(spell))
    .flatMap((stage) => stage.do)
    .flatMap((operation) => (operation.type === "grant" ? operation.elements : []))
    .filter((element) => element.type === "weapon")
    .find(({ one }) => one);
}

/** Its school, subschool and descriptors, and whatever else its rules say it is. */
export const spellKeywords = remembering((spell: Spell): readonly Keyword[] => {
  const words = [spell.school, ...(spell.subschool?.split(", ") ?? []), ...spell.descriptors].map((word) =>
    word.toLowerCase(),
  );
  return [
    "spell",
    ...words.filter((word): word is Keyword => (keywords as readonly string[]).includes(word)),
    ...(rulesOf(spell).keywords ?? []),
  ];
});

export function isHarmless({ defence, spellResistance }: Spell): boolean {
  return defence.harmless === true || /harmless/i.test(spellResistance);
}

function touchesSheet(operation: Operation): boolean {
  return operation.type === "grant"
    ? operation.elements.some(({ type }) => type !== "note")
    : operation.type !== "note";
}

/** How much of a spell the server applies. */
export function automationOf(spell: Written & Pick<Spell, "dispels" | "makesPermanent">): {
  automation: Automation;
  leftToTable?: string;
} {
  const rules = rulesOf(spell);
  const { leftToTable } = rules;
  if (leftToTable) return { automation: "partial", leftToTable };
  return {
    automation:
      spell.dispels ||
      spell.makesPermanent ||
      rules.summons ||
      stagesIn(rules).some((stage) => stage.do.some(touchesSheet))
        ? "full"
        : "narrative",
  };
}
