import * as z from "zod/mini";
import { effectOf, unknownEffect } from "../../core/character.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { acting, command, effectId } from "../../core/shapes.js";
import { term } from "../../core/working.js";
import { isConcentrating, lacksRoom, takeFocus } from "./casting.js";
import { consciousSpell, emit, holds, type MindspaceHand } from "./events.js";

export const sustainShape = command("sustain", acting);
export const shiftShape = command("shift", { ...acting, effect: effectId, to: z.enum(holds) });

/** S7. */
export function sustain(hand: MindspaceHand, { by, force }: z.output<typeof sustainShape>): Refusal | undefined {
  const scholar = hand.character(by);
  const held = consciousSpell(scholar);
  const refusal = hand.spend(by, "move", force);
  if (refusal) return refusal;
  if (!held) return refuse("unknown-effect", `${scholar.sheet.name} holds no spell consciously.`);
  emit(hand, by, { type: "upheld", spell: held.spell });
  return undefined;
}

/** S8. */
export function shift(
  hand: MindspaceHand,
  { by, to, force, ...named }: z.output<typeof shiftShape>,
): Refusal | undefined {
  const scholar = hand.character(by);
  const effect = effectOf(scholar, named.effect);
  if (!effect) return unknownEffect(scholar, named.effect);
  if (effect.tie.hold === to) return refuse("invalid", `${effect.spell} is already ${to}.`);
  const blocked = to === "conscious" ? isConcentrating(scholar) : lacksRoom(scholar, effect.spell, effect.tie.space);
  const refusal = hand.spend(by, "move", force) ?? (hand.kept ? undefined : blocked);
  if (refusal) return refusal;
  emit(hand, by, { type: "shifted", effect: effect.id, spell: effect.spell, to });
  if (to === "conscious") takeFocus(hand, by, effect.id);
  hand.rescale(by, effect.id);
  return undefined;
}

export function loseFocus(hand: MindspaceHand, who: string, why: string): void {
  const held = consciousSpell(hand.character(who));
  if (held) hand.endEffect(who, held.id, why);
}

export function turnBegins(hand: MindspaceHand, who: string): void {
  if (hand.inEncounter && hand.character(who).mind.upheld) emit(hand, who, { type: "upkeep-due" });
}

export function turnEnds(hand: MindspaceHand, who: string): void {
  if (hand.inEncounter && !hand.character(who).mind.upheld) loseFocus(hand, who, "its upkeep went unpaid");
}

/** S10. */
export function damaged(hand: MindspaceHand, who: string, amount: number): void {
  const held = consciousSpell(hand.character(who));
  if (held) hand.concentrate(who, [term(20, "base", "S10"), term(amount, "damage", "S10")], held.id);
}
