import { findSpell } from "../../catalogue/catalogue.js";
import type { Save } from "../../core/abilities.js";
import { type Character, effectOf, type Influence, type Magic, unknownEffect } from "../../core/character.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import type { Amount, Impact, Spell } from "../../core/spell.js";
import { count } from "../../core/words.js";
import type { Working } from "../../core/working.js";
import type { MagicSystem } from "../../systems/magic-system.js";
import { systemOf } from "../../systems/systems.js";
import { applyOutcome, callCheck } from "../checks/checks.js";
import type { Given } from "../commands.js";
import { presentLevel } from "../effects/buffs.js";
import type { Deciders, Play } from "../play.js";
import { type CheckPlan, findCharacter, type Outcome } from "../state.js";
import { checkTargets, findVariant, impactOf, rollAmount, times } from "./amounts.js";

/** One spell reaching its targets, as it is cast or when it is triggered (T8). */
export interface Reach {
  readonly caster: Character;
  readonly magic: Magic;
  readonly spell: Spell;
  /** What it does to hit points at this moment. */
  readonly impact?: Impact;
  /** The save against the rest of the spell. */
  readonly save?: Save;
  readonly mark?: Influence;
  readonly willing?: readonly string[];
}

/** The impact as this target meets it, or `undefined` if it leaves the target's hit points alone. */
function against(impact: Impact, { sheet }: Character): Impact | undefined {
  const { undead } = impact;
  if (!sheet.undead) return undead === "only" ? undefined : impact;
  if (undead === "immune") return undefined;
  if (typeof undead === "object") return { ...impact, amount: undead };
  if (undead !== "swap") return impact;
  return impact.kind === "heal"
    ? { ...impact, kind: "damage", save: "will", saved: "half" }
    : { ...impact, kind: "heal", save: undefined };
}

/** The two immunities that follow from a sheet. All others are the table's to settle, by not naming the target. */
function immunity({ spell, impact, save }: Reach, { sheet }: Character): string | undefined {
  if (sheet.undead && spell.descriptors.includes("Mind-Affecting")) return "the undead have no mind to affect";
  const bodily = (impact ? impact.save : save) === "fort" && !/object/i.test(spell.defence.text);
  return sheet.abilities.con === null && bodily ? "it has no Constitution" : undefined;
}

/** Each amount is rolled once, however many targets take it. */
function roller(play: Play, { caster, magic, spell, impact }: Reach): (amount: Amount) => Working {
  const rolled = new Map<Amount, Working>();
  const kind = impact?.kind ?? "damage";
  const other = kind === "heal" ? "damage" : "heal";
  // A cure thrown at the undead may fairly be typed in under either name.
  const purpose = impact?.undead === "swap" && play.dice.isTyped(other) && !play.dice.isTyped(kind) ? other : kind;
  return (amount) => {
    let working = rolled.get(amount);
    if (!working) {
      working = rollAmount(play, amount, magic, purpose);
      rolled.set(amount, working);
      play.emit({
        type: "rolled",
        who: caster.id,
        spell: spell.name,
        what: kind === "heal" ? "healing" : `${impact?.energy} damage`,
        amount: working,
      });
    }
    return working;
  };
}

function outcomes(
  impact: Impact,
  roll: (amount: Amount) => Working,
  target: Character,
  { targets }: Magic,
): [failed: Outcome, passed: Outcome] {
  const shots = targets.filter((id) => id === target.id).length;
  const sized = (amount: Amount): Working => {
    let working = times(roll(amount), shots, count(shots, "hit"), "T8");
    if (impact.undead === "double" && target.sheet.undead)
      working = times(working, 2, "doubled against the undead", "T8");
    if (impact.arcs && target.id !== targets[0]) working = times(working, 0.5, "half to a secondary target", "T8");
    return impact.halved ? times(working, 0.5, "halved", "T8") : working;
  };
  const full = sized(impact.amount);
  if (impact.kind === "heal") return [{ heal: full }, { heal: full }];
  const hurt = (damage: Working): Outcome => ({
    damage,
    ...(impact.spares && { spares: true }),
    ...(impact.drains && { drains: impact.drains }),
  });
  if (impact.slays) return [{ slain: true }, hurt(full)];
  if (!impact.save || !impact.saved) return [hurt(full), hurt(full)];
  if (impact.saved === "nothing") return [hurt(full), {}];
  return [hurt(full), hurt(impact.saved === "half" ? times(full, 0.5, "half: resisted", "T8") : sized(impact.saved))];
}

export function reachTargets(play: Play, reach: Reach): void {
  const { caster, magic, spell, mark } = reach;
  const roll = roller(play, reach);
  const contest = (systemOf(caster) as MagicSystem).contest(play, caster, magic);
  const source = { id: magic.id, spell: spell.name, by: caster.id };
  // With nobody named, the table still wants to know what was rolled.
  if (reach.impact && magic.targets.length === 0) roll(reach.impact.amount);
  for (const who of new Set(magic.targets)) {
    // An earlier target's fall can take its summoned creatures with it.
    const target = findCharacter(play.state, who);
    if (!target) continue;
    const impact = reach.impact && against(reach.impact, target);
    const why =
      immunity(reach, target) ?? (reach.impact && !impact && !mark ? "the spell does not work on its kind" : undefined);
    if (why) {
      play.emit({ type: "unaffected", who, why });
      applyOutcome(play, who, { escapes: true }, source);
      continue;
    }
    const [hit, grazed] = impact ? outcomes(impact, roll, target, magic) : [{}, {}];
    const failed: Outcome = mark ? { ...hit, mark } : hit;
    const passed: Outcome = mark ? { ...grazed, ...(spell.defence.negates ? { escapes: true } : { mark }) } : grazed;
    const willing = reach.willing?.includes(who) || (who === caster.id && impact?.kind !== "damage");
    const save = willing || impact?.kind === "heal" ? undefined : (impact?.save ?? reach.save);
    if (!save) {
      applyOutcome(play, who, failed, source);
      continue;
    }
    const plan = (kind: Save, stakes: { passed: Outcome; failed: Outcome }): CheckPlan => ({
      ...contest(target, kind, impact?.fixedDc),
      who,
      kind: "save",
      spell: spell.name,
      by: caster.id,
      stake: { type: "spell", id: magic.id, ...stakes },
    });
    const last = plan(save, { passed, failed });
    callCheck(play, impact?.firstSave ? plan(impact.firstSave, { passed: {}, failed: { next: last } }) : last);
  }
}

/** The impact if the server can apply it. Whatever it cannot settle, it says. */
export function settleable(play: Play, who: string, impact: Impact | undefined): Impact | undefined {
  const text = impact?.ask ?? impact?.note;
  if (text) play.emit({ type: "left-to-gm", who, text });
  return impact?.ask ? undefined : impact;
}

/** Damage that comes later or on a condition. It takes no action and may come at any time. */
function trigger(play: Play, move: Given<"trigger">): Refusal | undefined {
  const caster = play.character(move.by);
  const effect = effectOf(caster, move.effect);
  if (!effect) return unknownEffect(caster, move.effect);
  const spell = findSpell(play.book.spells, effect.spell);
  if (!spell) return refuse("unknown-spell", `${effect.spell} is no longer in this table's book.`);
  const variant = findVariant(spell, move.variant) ?? effect.variant;
  if (isRefusal(variant)) return variant;
  const impact = impactOf(spell, variant);
  if (!impact || impact.when === "cast") return refuse("invalid", `${spell.name} has no damage or healing to trigger.`);
  const magic = { ...effect, variant, targets: move.targets ?? [], casterLevel: presentLevel(play, caster, effect.id) };
  const refusal = checkTargets(spell, magic);
  if (refusal) return refusal;
  play.emit({ type: "triggered", who: caster.id, spell: spell.name, targets: magic.targets });
  reachTargets(play, { caster, magic, spell, impact: settleable(play, caster.id, impact) });
  return undefined;
}

export const triggerDeciders = { trigger } satisfies Deciders;
