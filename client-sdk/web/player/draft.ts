import type { Signal } from "@preact/signals";
import type { Values } from "../forms/field.js";
import { seat, sight, table } from "../session/session.js";
import { remembered } from "../ui/remembered.js";

/** A character as its builder's form last had it. */
interface Draft {
  readonly values: Values;
  /** The entry that proposed it. */
  readonly sentAt?: number;
}

export function draftHere(): Signal<Draft | null> {
  return remembered<Draft | null>(`draft.${table().id}.${seat.value.id}`, null);
}

export function keepDraft(draft: Draft | null): void {
  draftHere().value = draft;
}

export function forgetDraftOnceAccepted(): void {
  const draft = draftHere().value;
  const { characters, proposals } = sight.value;
  if (draft?.sentAt === undefined || proposals.some(({ id }) => id === draft.sentAt)) return;
  const name = String(draft.values.name).trim();
  if (Object.values(characters).some(({ sheet }) => sheet.player === seat.value.id && sheet.name === name))
    keepDraft(null);
}
