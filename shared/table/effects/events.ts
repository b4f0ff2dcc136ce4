import {
  type Character,
  changeEffect,
  characterWith,
  type Effect,
  effectOf,
  type HungElement,
  type Influence,
  unseenInfluence,
} from "../../core/character.js";
import { defined, mapped, merged } from "../../core/records.js";
import { count, span } from "../../core/words.js";
import { total, type Working } from "../../core/working.js";
import { elementsOn } from "../../rules/collect.js";
import { preserves, roundsOfDecay } from "../../rules/decay.js";
import { describeElements } from "../../rules/describe.js";
import { felt } from "../../rules/felt.js";
import type { Telling } from "../../systems/magic-system.js";
import { event, type Listener, needed, nobodyElse, onCharacter, plain, untold } from "../event.js";

/** A body that it preserved counts as having died that much later. */
function withoutMark(bearer: Character, id: string, clock: number): Partial<Character> {
  const marks = bearer.marks.filter((mark) => mark.id !== id);
  const thaws = bearer.status === "dead" && bearer.marks.some((mark) => mark.id === id && preserves(mark));
  if (!thaws) return { marks };
  return {
    marks,
    diedAt: Math.min(clock, ...marks.filter(preserves).map(({ since = 0 }) => since)) - roundsOfDecay(bearer, clock),
  };
}

function changeMark(
  { marks }: Character,
  id: string,
  change: (mark: Influence) => Partial<Influence>,
): Partial<Character> {
  return { marks: mapped(marks, (mark) => (mark.id === id ? merged(mark, change(mark)) : mark)) };
}

function tellMark({ mark, rounds }: { mark: Influence; rounds?: number }, to: Listener, name: string): Telling {
  const casterKnown = mark.by !== undefined && to.sees(mark.by) !== "hidden";
  const known = !mark.secret || to.isGm || casterKnown;
  const bare = `${name} is under ${known ? mark.name : unseenInfluence.toLowerCase()}`;
  const changes = describeElements(
    elementsOn(known && (to.isGm || !mark.veiled) ? mark : felt(mark)),
    mark.level,
  ).filter((words) => words !== mark.name.toLowerCase());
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
      effects: [...effects, merged(effect, { since: clock, ...(rounds && { endsAt: clock + total(rounds) }) })],
    })),
  }),
  "effect.reached": event<{ who: string; id: string; target: string }>({
    mentions: ({ target }) => [target],
    tell: untold,
    record: onCharacter((caster, { id, target }) =>
      changeEffect(caster, id, (effect) => ({ ...effect, targets: [...effect.targets, target] })),
    ),
  }),
  "effect.used": event<{ who: string; id: string; uses: number; struck?: readonly string[]; turn?: string }>({
    mentions: nobodyElse,
    tell: untold,
    record: onCharacter((caster, { id, uses, struck, turn }, clock) =>
      changeEffect(caster, id, (effect) => {
        const earlier = effect.triggeredAt === clock ? effect : undefined;
        return merged(effect, {
          used: (effect.used ?? 0) + uses,
          triggeredAt: clock,
          ...(struck && {
            struck: [...new Set([...(earlier?.struck ?? []), ...struck])],
            struckDuring: [...new Set([...(earlier?.struckDuring ?? []), ...(turn === undefined ? [] : [turn])])],
          }),
        });
      }),
    ),
  }),
  "effect.pierced": event<{ who: string; id: string; target: string; passed: boolean }>({
    mentions: ({ target }) => [target],
    tell: untold,
    record: onCharacter((caster, { id, target, passed }) =>
      changeEffect(caster, id, (effect) => ({ ...effect, pierced: { ...effect.pierced, [target]: passed } })),
    ),
  }),
  /** `eased` says why a condition has gone or grown milder. */
  "influence.changed": event<{
    who: string;
    id: string;
    level?: number;
    elements?: readonly HungElement[];
    name?: string;
    eased?: string;
  }>({
    mentions: nobodyElse,
    tell: ({ eased }, _to, name) => (eased ? plain(`${name}'s condition eases: ${eased}.`) : undefined),
    record: onCharacter((bearer, { id, level, elements, name }) =>
      changeMark(bearer, id, () => defined({ level, elements, name })),
    ),
  }),
  "influence.worn": event<{ who: string; id: string; index: number; amount: number }>({
    mentions: nobodyElse,
    tell: untold,
    record: onCharacter((bearer, { id, index, amount }) =>
      changeMark(bearer, id, ({ elements }) => ({
        elements: elements?.map((element, at) =>
          at === index ? merged(element, { spent: (element.spent ?? 0) + amount }) : element,
        ),
      })),
    ),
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
      table.put(characterWith(caster, { effects: caster.effects.filter((other) => other !== effect) }));
      for (const target of effect.targets) {
        const bearer = table.character(target);
        table.put(characterWith(bearer, withoutMark(bearer, id, table.state.clock)));
      }
    },
  }),
  marked: event<{ who: string; mark: Influence; rounds?: number }>({
    mentions: ({ mark }) => [mark.by, mark.cause?.by],
    tell: tellMark,
    record: onCharacter(({ marks }, event, clock) => {
      const timed = event.mark.elements?.some(({ type }) => type === "moment") || preserves(event.mark);
      const begun = timed ? { since: clock, ...event.mark } : event.mark;
      const mark = event.rounds === undefined ? begun : merged(begun, { endsAt: clock + event.rounds });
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
    record: onCharacter((bearer, { id }, clock) => withoutMark(bearer, id, clock)),
  }),
};
