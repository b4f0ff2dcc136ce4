import { abilityNames } from "../../core/abilities.js";
import type { Cause, Character } from "../../core/character.js";
import { bonusIn } from "../../core/formula.js";
import type { Operation, Stage, Targeting } from "../../core/operations.js";
import type { Keyword } from "../../core/vocabulary.js";
import { plus, term, total, type Working } from "../../core/working.js";
import { best, held } from "../../rules/collect.js";
import { armorClass, attackBonus, baseAttack, missChance } from "../../rules/combat.js";
import { hasCondition } from "../../rules/conditions.js";
import { immunityTo } from "../../rules/defences.js";
import { abilityBonus } from "../../rules/scores.js";
import { passes, type Situation } from "../../rules/tests.js";
import { endEarly, wear } from "../effects/lifting.js";
import type { Play } from "../play.js";
import { findCharacter } from "../state.js";
import type { Result } from "./events.js";

interface Swing {
  readonly by: string;
  readonly target: string;
  readonly name: string;
  readonly bonus: Working;
  readonly keywords: readonly Keyword[];
  readonly touch?: boolean;
  readonly cover?: number;
  /** The least face that threatens a critical hit. Absent if none does. */
  readonly threat?: number;
  /** A threat needs no second roll. */
  readonly confirms?: boolean;
}

/** By a sense for this in particular: ignoring concealment alone does not show where a creature is. */
function seesPlainly(viewer: Character, what: Keyword): boolean {
  return held(viewer, "seesThrough").some(({ element }) => element.only?.includes(what));
}

/** Rolls one blow to hit, through images and miss chances, and tells how it went (E11). */
export function rollToHit(
  play: Play,
  { by, target: who, name, bonus, keywords, touch, cover = 0, threat, confirms }: Swing,
): Result {
  const [attacker, target] = [play.character(by), play.character(who)];
  const offGuard =
    play.state.encounter?.unready.includes(who) && !immunityTo(target, ["flat-footed"])
      ? "flat-footed"
      : hasCondition(attacker, "invisible") && !seesPlainly(target, "invisible")
        ? "its attacker is unseen"
        : undefined;
  const [images] = held(target, "images");
  const atImage =
    images !== undefined &&
    !hasCondition(attacker, "blinded") &&
    !seesPlainly(attacker, "illusion") &&
    play.dice.roll(`chance:${who}`, 1, images.left + 1) > 1;
  const screen = best(held(attacker, "cover").filter(({ mark }) => mark?.by === who));
  const ac = plus(
    armorClass(target, { touch: touch || atImage, offGuard, keywords }),
    Math.max(cover, screen?.amount ?? cover),
    "cover",
    "E11",
  );
  const swing = (purpose: string): { face: number; roll: Working; hits: boolean } => {
    const face = play.dice.roll(purpose, 1, 20);
    const roll = [term(face, "d20", "E11"), ...bonus];
    return { face, roll, hits: face === 20 || (face > 1 && total(roll) >= total(ac)) };
  };
  const { face, roll, hits } = swing("attack");
  const chance = Math.max(
    total(missChance(target, false, keywords, attacker)),
    total(missChance(attacker, true, keywords)),
  );
  let result: Result = hits ? "hit" : "miss";
  if (hits && atImage) result = "decoy";
  else if (hits && chance > 0 && play.dice.roll(`chance:${who}`, 1, 100) <= chance) result = "concealed";
  const threatens = result === "hit" && face >= (threat ?? Infinity) && !immunityTo(target, ["critical hits"]);
  const confirmation = threatens && !confirms ? swing("confirm") : undefined;
  if (confirmation?.hits ?? threatens) result = "critical";
  play.emit({
    type: "attacked",
    who: by,
    target: who,
    name,
    result,
    roll,
    ac,
    ...(confirmation && { confirmation: confirmation.roll }),
  });
  if (result === "decoy" && images) wear(play, who, images, 1);
  endEarly(play, by, "rolls to hit");
  return result;
}

function aimOf(
  caster: Character,
  { amount = 0, baseAttack: adds, best: scores = [] }: NonNullable<Targeting["aim"]>,
  level: number,
): Working {
  const own = plus(adds ? baseAttack(caster) : [], bonusIn(amount, level), "the spell's own", "E11");
  const [ability] = scores.toSorted((a, b) => abilityBonus(caster, b) - abilityBonus(caster, a));
  return ability ? plus(own, abilityBonus(caster, ability), `${abilityNames[ability]} bonus`, "E11") : own;
}

/** A spell threatens a critical hit only if it would deal this target damage. */
export function spellThreat(stages: readonly Stage[], situation: Situation, from = 20): number | undefined {
  const damages = (step: Operation): boolean => step.type === "damage" && !step.toCaster && passes(step.if, situation);
  return stages.some((stage) => passes(stage.if, situation) && stage.do.some(damages)) ? from : undefined;
}

/** Targets, each named once for every touch or ray. */
interface Hits {
  readonly struck: readonly string[];
  readonly criticals?: readonly string[];
}

/** Whom a spell's touches or rays hit. Unless the server is to roll them, they all do. */
export function strikeWithSpell(
  play: Play,
  cause: Cause,
  stages: readonly Stage[],
  targeting: Targeting | undefined,
  { targets, attack: rolls }: { readonly targets: readonly string[]; readonly attack?: boolean },
): Hits {
  if (!rolls || !targeting?.attack) return { struck: targets };
  const { by = "", name, casterLevel } = cause;
  const { attack: kind, aim } = targeting;
  const reach = kind.startsWith("ranged") ? "ranged" : "melee";
  const keywords = [reach, ...cause.keywords] as const;
  const results = targets.map((who): Result => {
    if (who === by) return "hit";
    const [caster, target] = [findCharacter(play.state, by), findCharacter(play.state, who)];
    if (!caster || !target) return "miss";
    const bonus = aim ? aimOf(caster, aim, casterLevel) : attackBonus(caster, reach, keywords);
    const threat = spellThreat(stages, { cause, caster, target, clock: play.state.clock }, targeting.threat);
    return rollToHit(play, { by, target: who, name, bonus, keywords, touch: kind.endsWith("touch"), threat });
  });
  return {
    struck: targets.filter((_, at) => results[at] === "hit" || results[at] === "critical"),
    criticals: targets.filter((_, at) => results[at] === "critical"),
  };
}
