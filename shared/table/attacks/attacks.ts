import { didYouMean } from "../../catalogue/names.js";
import type { Attack } from "../../core/arsenal.js";
import type { Cause, Character, HungElement } from "../../core/character.js";
import { flatMapped, mapped, merged, own } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import { count, list } from "../../core/words.js";
import { atLeast, plus, term, type Working } from "../../core/working.js";
import { bodyOf, type Held, held } from "../../rules/collect.js";
import { blowBonus, damageChanges } from "../../rules/combat.js";
import { forbiddenBy } from "../../rules/conditions.js";
import type { Harm } from "../../rules/defences.js";
import { routineOf } from "../../rules/routines.js";
import { levelOf } from "../../rules/scores.js";
import { creatureKeywords } from "../../rules/tests.js";
import { alignedAs, asWielded, liesOn } from "../../rules/weapons.js";
import { rollAmount } from "../casting/amounts.js";
import type { Given } from "../commands.js";
import { reachTargets } from "../effects/pipeline.js";
import { hindered, incapacitated, isActing, spend } from "../encounter/actions.js";
import { hurt } from "../health/harm.js";
import type { Deciders, Play } from "../play.js";
import { findCharacter } from "../state.js";
import { fire } from "../time/recurring.js";
import { actionForBlow } from "./blows.js";
import { noteAttack } from "./hostility.js";
import { rollToHit, spellThreat } from "./to-hit.js";
import { isWardedOff } from "./wards.js";

/** One of a sheet's things by name, in any letter case. */
export function onSheet<Thing extends { readonly name: string }>(
  { sheet }: Character,
  things: readonly Thing[] = [],
  what: string,
  named?: string,
): Thing | Refusal {
  const found = named === undefined ? things[0] : things.find(({ name }) => name.toLowerCase() === named.toLowerCase());
  if (found) return found;
  const names = things.map(({ name }) => name);
  if (named === undefined || names.length === 0) return refuse("invalid", `${sheet.name}'s sheet has no ${what}.`);
  return refuse(
    "invalid",
    `${sheet.name} has no ${what} "${named}".${didYouMean(named, names) || ` It has ${list(names)}.`}`,
  );
}

/** What a creature does by its own nature, with no spell. */
export function ownCause(
  play: Play,
  actor: Character,
  name: string,
  dc: number | undefined,
  keywords: Cause["keywords"] = [],
): Cause {
  return {
    id: `e${play.address}`,
    name,
    by: actor.id,
    casterLevel: levelOf(actor.sheet),
    keywords: [...keywords, ...creatureKeywords(actor)],
    ...(dc !== undefined && { dc: [term(dc, "on the sheet", "E11")] }),
  };
}

function spendOnAttack(play: Play, { by, full, opportunity, force }: Given<"attack">): Refusal | undefined {
  const { encounter } = play.state;
  if (opportunity) return undefined;
  const spent = encounter && isActing(encounter, play.character(by)) ? (own(encounter.spent, by) ?? []) : undefined;
  const action = full ? "full" : actionForBlow(spent);
  if (action === "free") return undefined;
  const refusal = spend(play, by, action, force);
  if (!refusal && spent)
    play.emit({ type: "action.spent", who: by, slots: [action === "standard" ? "attack" : "full attack"] });
  return refusal;
}

function harmsOf(
  play: Play,
  attacker: Character,
  attack: Attack,
  cause: Cause,
  multiple: number,
  typed: number | undefined,
): Harm[] {
  const { damage, kind = "weapon", extra = [] } = attack;
  const { keywords } = cause;

  const bypasses = [...(attack.bypasses ?? []), ...alignedAs(attacker)];
  if (typed !== undefined) return [{ amount: [term(typed, "typed in", "E11")], kind, bypasses, keywords }];
  const once = (): Working =>
    damage === undefined ? [] : [...rollAmount(play.dice, damage, cause, "damage"), ...damageChanges(attacker, attack)];
  const amount = atLeast(flatMapped(Array(multiple).fill(0), once), 1, "a hit deals at least 1", "E11");
  return [
    ...(damage === undefined ? [] : [{ amount, kind, bypasses, keywords }]),
    ...mapped(extra, (more) => ({
      amount: atLeast(rollAmount(play.dice, more.amount, cause, "damage"), 0, "never under 0", "E11"),
      kind: more.kind,
      keywords,
    })),
  ];
}

/** What its own influences do to one whom it hits: a held touch, or a spell on that weapon. */
function momentsOfHit(attacker: Character, attack: Attack): Held<"moment">[] {
  return held(attacker, "moment").filter(({ element: { at }, mark, label }) => {
    if (at === "touches") return label === attack.name;
    const weapon = mark?.elements?.find((element) => element.type === "weapon");
    return at === "hits" && (!weapon || liesOn(attacker, weapon, attack));
  });
}

function strike(play: Play, move: Given<"attack">, written: Attack, blow: number): void {
  const { by, target, modifier = 0, cover, damage } = move;
  const [attacker, before] = [play.character(by), play.character(target)];
  const attack = asWielded(attacker, written, creatureKeywords(before));
  const { name, ranged, touch, threat = 20, critical = 2, onHit, confirms } = attack;
  const cause = ownCause(play, attacker, name, attack.dc, [ranged ? "ranged" : "melee"]);
  const bonus = plus(blowBonus(attacker, attack, blow), modifier, "by the table's word", "E11");
  const moments = momentsOfHit(attacker, attack);
  const heldTouch = moments.find(({ element }) => element.at === "touches");
  const touchThreat =
    heldTouch &&
    spellThreat(
      heldTouch.element.stages,
      {
        cause: heldTouch.mark?.cause ?? cause,
        target: before,
        clock: play.state.clock,
      },
      (heldTouch.element as HungElement).threat,
    );
  const swing = {
    by,
    target,
    name,
    bonus,
    keywords: cause.keywords,
    touch,
    cover,
    confirms,
    threat: attack.damage === undefined ? touchThreat : threat,
  };
  const result = damage === undefined ? rollToHit(play, swing) : "hit";
  if (damage !== undefined) play.emit({ type: "attacked", who: by, target, name, result });
  noteAttack(play, by, [target]);
  if ((result !== "hit" && result !== "critical") || !findCharacter(play.state, target)) return;

  const harms = harmsOf(play, attacker, attack, cause, result === "critical" ? critical : 1, damage);
  const dealt = harms.length > 0 ? hurt(play, target, harms, { by }) : 0;
  const after = findCharacter(play.state, target);
  // Venom and the like need a wound.
  const lands = harms.length === 0 || touch || dealt > 0 || after?.nonlethal !== before.nonlethal;
  const follows =
    onHit && forbiddenBy(attacker, "venom") ? onHit.filter(({ keywords }) => !keywords?.includes("poison")) : onHit;
  if (follows?.length && after && lands) reachTargets(play, cause, follows, [target]);
  for (const moment of moments)
    if (findCharacter(play.state, target) && findCharacter(play.state, by))
      fire(play, attacker, moment, target, result === "critical");
  for (const moment of ranged ? [] : held(before, "moment"))
    if (moment.element.at === "struck in melee" && findCharacter(play.state, by)) fire(play, before, moment, by);
}

function attack(play: Play, move: Given<"attack">): Refusal | undefined {
  const { by, target, full, blow = 1 } = move;
  const attacker = play.character(by);
  const chosen = onSheet(attacker, bodyOf(attacker).attacks, "attack", move.attack);
  if (isRefusal(chosen)) return chosen;
  if (blow > chosen.bonuses.length)
    return refuse("invalid", `${chosen.name} has ${count(chosen.bonuses.length, "blow")}.`);
  if (full && move.opportunity) return refuse("invalid", "An attack of opportunity is one blow, not a full attack.");
  if (full && (move.damage ?? move.blow) !== undefined)
    return refuse(
      "invalid",
      "A full attack rolls all its blows. To type in damage or pick a blow, make them one at a time.",
    );
  const barred = move.force
    ? undefined
    : hindered(attacker, forbiddenBy(attacker, "actions") ?? forbiddenBy(attacker, "attacks"), "attack");
  const refusal = (play.kept ? undefined : (incapacitated(attacker) ?? barred)) ?? spendOnAttack(play, move);
  if (refusal) return refusal;
  play.move = merged(move, { attack: chosen.name });

  const routine = routineOf(chosen, bodyOf(attacker).attacks);
  const blows = full
    ? flatMapped(routine, (each) => mapped(each.bonuses, (_, at) => [each, at] as const))
    : [[chosen, blow - 1] as const];
  if (full && chosen.damage !== undefined && held(attacker, "extraBlow").length > 0) blows.push([chosen, 0]);
  const { status } = play.character(target);
  for (const [each, at] of blows) {
    // The rest of a full attack is not spent on one who has just fallen.
    if (
      findCharacter(play.state, target)?.status !== status ||
      findCharacter(play.state, by)?.status !== attacker.status
    )
      break;
    // A hit that the table has settled, or forces, is past any ward.
    const settled = move.force || move.damage !== undefined;
    if (settled || !isWardedOff(play, by, target, each)) strike(play, move, each, at);
  }
  return undefined;
}

export const attackDeciders = { attack } satisfies Deciders;
