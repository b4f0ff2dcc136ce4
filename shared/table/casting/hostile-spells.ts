import type { Cause } from "../../core/character.js";
import type { Operation, SpellRules, Stage, Targeting } from "../../core/operations.js";
import { mapped } from "../../core/records.js";
import { passes } from "../../rules/tests.js";
import type { Play } from "../play.js";
import { findCharacter } from "../state.js";

// Which spells count as attacks, for whatever lasts only until its bearer makes one.

function harms({ type }: Operation): boolean {
  return type === "damage" || type === "sap" || type === "slay";
}

/** Spell resistance marks a spell that is done to a creature even where it allows no save. */
function afflicts({ save = "none", irresistible, do: operations }: Stage, { resistible }: Cause): boolean {
  const hangsRules = operations.some((operation) => operation.type === "grant" && operation.elements.length > 0);
  return save !== "none" || operations.some(harms) || (hangsRules && resistible === true && !irresistible);
}

export function isHostile(
  { state }: Play,
  cause: Cause,
  stages: readonly Stage[],
  targeting: Targeting | undefined,
  targets: readonly string[],
): boolean {
  const ids = targets.filter((id) => id !== cause.by);
  const others = mapped(ids, (id) => findCharacter(state, id)).filter((target) => target !== undefined);
  if (others.length === 0) return false;
  if (!cause.harmless) return targeting?.attack !== undefined || stages.some((stage) => afflicts(stage, cause));
  // A cure is an attack on the undead.
  return others.some((target) =>
    stages.some((stage) => stage.do.some(harms) && passes(stage.if, { cause, target, clock: state.clock })),
  );
}

/** Whether the caster aims each use, as with a bolt, where a cloud or a trap hurts whoever comes to it. */
export function isAimed({ targets, offered, uses }: NonNullable<SpellRules["trigger"]>): boolean {
  return targets?.attack !== undefined || (offered === "caster's turn" && (uses ?? targets?.count) !== undefined);
}
