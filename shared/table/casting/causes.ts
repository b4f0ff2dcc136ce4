import { isHarmless, rulesOf, spellKeywords, weaponMagicOf } from "../../catalogue/spell-rules.js";
import type { Cause, Character, Magic } from "../../core/character.js";
import type { SpellRules, Stage, Targeting, Test } from "../../core/operations.js";
import { mapped, merged, own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { remembering } from "../../core/remembering.js";
import type { Spell } from "../../core/spell.js";
import type { Keyword } from "../../core/vocabulary.js";
import { list } from "../../core/words.js";
import { creatureKeywords, lacksAlignment } from "../../rules/tests.js";
import { weaponsFor } from "../../rules/weapons.js";
import { sourceOf } from "../../systems/systems.js";
import type { Play } from "../play.js";

/** Whether it picks out so many creatures or fills a space, which is all the difference to a swarm. */
export function reachKeywords({ count, attack, shots }: Targeting = {}, fillsSpace = false): Keyword[] {
  if (count !== undefined || attack || shots) return ["targeted effects"];
  return fillsSpace ? ["area effects"] : [];
}

/** What holds of every cast of a spell. */
const traitsOf = remembering((spell: Spell) => {
  const rules = rulesOf(spell);
  return {
    keywords: spellKeywords(spell),
    reach: reachKeywords(castTargeting(rules) ?? rules.trigger?.targets, (spell.area ?? spell.effect) !== undefined),
    harmless: isHarmless(spell) || undefined,
    resistible: (rules.resistible ?? /^yes/i.test(spell.spellResistance)) || undefined,
    objects: /object/i.test(spell.defence.text) || undefined,
    brittle: rules.brittle,
    says: rules.says,
    counters: rules.countersOnly ? undefined : rules.counters,
    stagesIfLasting: stagesOf(spell, true),
    stagesIfNot: stagesOf(spell, false),
  };
});

/** A spell as the pipeline takes it: all that its targets' defences ask about. */
export function causeOf(
  caster: Character,
  spell: Spell,
  cast: Magic & Pick<Cause, "against" | "willing" | "allies" | "round" | "form" | "weapon">,
  lasts: boolean,
): Cause {
  const { keywords, reach, harmless, resistible, objects, brittle, says, counters } = traitsOf(spell);
  const { id, level, casterLevel, metamagic, variant, tie, against, willing, allies, round } = cast;
  return {
    id,
    name: spell.name,
    by: caster.id,
    casterLevel,
    keywords: [...keywords, ...creatureKeywords(caster), ...reach],
    system: sourceOf(caster, cast)?.id,
    magic: { id, spell: spell.name, level, casterLevel, tie, targets: [], ...(metamagic && { metamagic }) },
    lasts: lasts || undefined,
    harmless,
    resistible,
    objects,
    variant,
    among: cast.targets.length > 1 ? cast.targets.length : undefined,
    brittle,
    form: cast.form,
    weapon: cast.weapon,
    says: own(says, variant ?? "none"),
    counters,
    against,
    willing,
    allies,
    round,
  };
}

/** A spell with no rules for its cast only lies on those who do not shake it off. */
function stagesOf(spell: Spell, lasts: boolean): readonly Stage[] {
  const { cast, trigger } = rulesOf(spell);
  const { save, harmless, negates } = spell.defence;
  const bare: Stage = { do: lasts ? [{ type: "grant", elements: [], on: negates ? "failed" : "always" }] : [] };
  const [first, ...rest] = cast ?? (trigger?.atCast ? [] : [trigger ? { ...bare, save: "none" as const } : bare]);
  const stages = first ? [merged(first, { save: first.save ?? (harmless ? undefined : save) }), ...rest] : [];
  return trigger?.atCast ? [...stages, ...trigger.stages] : stages;
}

/** What a spell does as it is cast. */
export function castStages(spell: Spell, lasts: boolean): readonly Stage[] {
  return lasts ? traitsOf(spell).stagesIfLasting : traitsOf(spell).stagesIfNot;
}

const testsIn = remembering((stages: readonly Stage[]): readonly Test[] =>
  stages.flatMap((stage) => [stage, ...stage.do].flatMap((part) => part.if ?? [])),
);

export function checkAlignments(
  play: Play,
  cause: Cause,
  stages: readonly Stage[],
  targeting: Targeting | undefined,
  targets: readonly string[],
): Refusal | undefined {
  const tests = targeting?.only ? [targeting.only, ...testsIn(stages)] : testsIn(stages);
  if (tests.length === 0) return undefined;
  const blank = mapped(targets, (id) => play.character(id)).find((target) => lacksAlignment(tests, cause, target));
  return (
    blank &&
    refuse(
      "invalid",
      `${cause.name} depends on alignment, and ${blank.sheet.name}'s sheet gives none. The GM can add it.`,
    )
  );
}

/** Only an open sheet is held to it, since the refusal would tell what a foe carries. */
export function checkWeapon(
  play: Play,
  spell: Spell,
  { weapon, targets }: Pick<Cause, "weapon"> & Pick<Magic, "targets">,
): Refusal | undefined {
  if (weapon === undefined) return undefined;
  const magic = weaponMagicOf(spell);
  if (!magic) return refuse("invalid", `${spell.name} is not cast on a weapon.`);
  for (const target of targets.map((id) => play.character(id))) {
    const names = weaponsFor(target, magic);
    if (target.sheet.visibility === "open" && !names.some((name) => name.toLowerCase() === weapon.toLowerCase()))
      return refuse(
        "invalid",
        `${target.sheet.name} has no "${weapon}" that ${spell.name} can be cast on.${names.length > 0 ? ` It fits ${list(names, "or")}.` : ""}`,
      );
  }
  return undefined;
}

export function castTargeting({ targets, trigger }: SpellRules): Targeting | undefined {
  return targets ?? (trigger?.atCast ? trigger.targets : undefined);
}

export function orCaster(targeting: Targeting | undefined, named: readonly string[], by: string): readonly string[] {
  if (targeting?.andCaster && !named.includes(by)) return [...named, by];
  return named.length === 0 && targeting?.orCaster ? [by] : named;
}
