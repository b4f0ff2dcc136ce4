import type { Character, Effect } from "../../core/character.js";
import * as v from "../../core/view-types.js";
import type { Sight } from "../visibility/sight.js";

export const offerType = v.object("OfferView", {
  by: v.text,
  effect: v.text,
  spell: v.text,
  /** Whom to suggest: the one whose turn it is, or those last struck. */
  targets: v.list(v.text),
});

export type OfferView = v.ValueOf<typeof offerType>;

const none: readonly never[] = [];

function offerOf({ clock, encounter }: Sight, caster: Character, effect: Effect): OfferView | undefined {
  const { id, spell, offered, since, triggeredAt, struck = none, struckDuring } = effect;
  const turn = encounter?.turn ?? null;
  if (offered === undefined || turn === null) return undefined;
  const isOwnTurn = turn === caster.id;
  // It was cast in this very turn, and has met its first targets as it was.
  if (isOwnTurn && since === clock) return undefined;
  if (triggeredAt === clock && struckDuring?.includes(turn)) return undefined;
  const offer = { by: caster.id, effect: id, spell };
  if (offered === "every turn") return { ...offer, targets: [turn] };
  // With its caster out of the order, it comes as the round begins (T6).
  const isDue = encounter?.order.includes(caster.id) ? isOwnTurn : turn === encounter?.order[0];
  return isDue ? { ...offer, targets: struck } : undefined;
}

/** What is due in this turn of an encounter and has not been triggered, from the casters that are open to the seat (E6). */
export function offersIn(sight: Sight): readonly OfferView[] {
  if (!sight.encounter) return none;
  const offers = Object.values(sight.characters).flatMap((caster) =>
    caster.effects.flatMap((effect) => offerOf(sight, caster, effect) ?? []),
  );
  const isHere = (id: string): boolean => Object.hasOwn(sight.characters, id) || Object.hasOwn(sight.silhouettes, id);
  return offers.length === 0 ? none : offers.map((offer) => ({ ...offer, targets: offer.targets.filter(isHere) }));
}
