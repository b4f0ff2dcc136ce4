import {
  type Character,
  changeEffect,
  type Effect,
  effectOf,
  type Influence,
  unseenInfluence,
} from "../../core/character.js";
import { capitalised, count, signed, span } from "../../core/words.js";
import { total, type Working } from "../../core/working.js";
import type { Telling } from "../../systems/magic-system.js";
import { event, type Listener, needed, nobodyElse, onCharacter, plain } from "../event.js";

function withoutMark({ marks }: Character, id: string): Partial<Character> {
  return { marks: marks.filter((mark) => mark.id !== id) };
}

function tellMark({ mark, rounds }: { mark: Influence; rounds?: number }, to: Listener, name: string): Telling {
  const casterKnown = mark.by !== undefined && to.sees(mark.by) !== "hidden";
  const bare = `${name} is under ${!mark.secret || to.isGm || casterKnown ? mark.name : unseenInfluence.toLowerCase()}`;
  const changes = (mark.modifiers ?? []).map(({ amount, to: what }) => `${signed(amount)} ${capitalised(what)}`);
  if (mark.tempHp) changes.push(count(mark.tempHp, "temporary hit point"));
  const text = `${bare}${changes.length > 0 ? ` (${changes.join(", ")})` : ""}${rounds ? ` for ${span(rounds)}` : ""}.`;
  return { text, bare: `${bare}.`, minor: casterKnown && changes.length === 0 };
}

export const effectEvents = {
  "effect.began": event<{ who: string; effect: Effect; rounds?: Working }>({
    mentions: ({ effect }) => effect.targets,
    tell: ({ effect, rounds }) => ({
      text: `${effect.spell} ${rounds ? `lasts ${span(total(rounds))}` : effect.sustained ? "is sustained" : "lasts until it is ended"}.`,
      minor: true,
      ...(rounds && { workings: { rounds } }),
    }),
    record: onCharacter(({ effects }, { effect, rounds }, clock) => ({
      effects: [...effects, rounds ? { ...effect, endsAt: clock + total(rounds) } : effect],
    })),
  }),
  "effect.left": event<{ who: string; id: string; spell: string; target: string }>({
    mentions: ({ target }) => [target],
    tell: ({ spell, target }, to, name) =>
      to.sees(target) === "hidden" ? undefined : plain(`${name}'s ${spell} no longer holds ${to.name(target)}.`, true),
    record: onCharacter((caster, { id, target }) =>
      changeEffect(caster, id, (effect) => ({
        ...effect,
        targets: effect.targets.filter((other) => other !== target),
      })),
    ),
  }),
  "effect.extended": event<{ who: string; id: string; spell: string; rounds: number }>({
    mentions: nobodyElse,
    tell: ({ spell, rounds }, _to, name) => ({
      text: `${name}'s ${spell} now ends ${span(Math.abs(rounds))} ${rounds < 0 ? "sooner" : "later"}.`,
    }),
    record: onCharacter((caster, { id, rounds }, clock) =>
      changeEffect(caster, id, (effect) => ({ ...effect, endsAt: (effect.endsAt ?? clock) + rounds })),
    ),
  }),
  "effect.ended": event<{ who: string; id: string; spell: string; why: string }>({
    mentions: nobodyElse,
    tell: ({ spell, why }, _to, name) => plain(`${name}'s ${spell} ends: ${why}.`),
    record: (table, { who, id }) => {
      const caster = table.character(who);
      const effect = needed(effectOf(caster, id), `the effect ${id}`);
      table.put({ ...caster, effects: caster.effects.filter((other) => other !== effect) });
      for (const target of effect.targets) {
        const bearer = table.character(target);
        table.put({ ...bearer, ...withoutMark(bearer, id) });
      }
    },
  }),
  marked: event<{ who: string; mark: Influence; rounds?: number }>({
    mentions: ({ mark }) => [mark.by],
    tell: tellMark,
    record: onCharacter(({ marks }, event, clock) => {
      const mark = event.rounds === undefined ? event.mark : { ...event.mark, endsAt: clock + event.rounds };
      const at = marks.findIndex(({ id }) => id === mark.id);
      return { marks: at < 0 ? [...marks, mark] : marks.with(at, mark) };
    }),
  }),
  unmarked: event<{ who: string; id: string; name: string; secret?: boolean; why: string }>({
    mentions: nobodyElse,
    tell: (event, to, name) =>
      plain(
        `${name} is free of ${event.secret && !to.isGm ? unseenInfluence.toLowerCase() : event.name}: ${event.why}.`,
      ),
    record: onCharacter((bearer, { id }) => withoutMark(bearer, id)),
  }),
};
