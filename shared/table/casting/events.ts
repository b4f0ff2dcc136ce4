import { list } from "../../core/words.js";
import { total, type Working } from "../../core/working.js";
import { changesNothing, event, knownNames, needed, nobodyElse, plain, untold } from "../event.js";
import type { Casting, TableState } from "../state.js";

function withoutCasting({ castings }: TableState, id: string): TableState["castings"] {
  return castings.length === 0 ? castings : castings.filter((casting) => casting.id !== id);
}

export const castingEvents = {
  "cast.begun": event<{ who: string; casting: Casting }>({
    mentions: ({ casting }) => [...casting.targets, ...(casting.watchers ?? [])],
    tell: ({ casting }, _to, name) => plain(`${name} begins to cast ${casting.spell}.`),
    record: (table, { casting }) => table.change({ castings: [...table.state.castings, casting] }),
  }),
  "cast.awaits": event<{ id: string; watchers: readonly string[] }>({
    mentions: ({ watchers }) => watchers,
    tell: untold,
    record: (table, { id, watchers }) =>
      table.change({
        castings: table.state.castings.map((casting) => (casting.id === id ? { ...casting, watchers } : casting)),
      }),
  }),
  cast: event<{
    who: string;
    id: string;
    spell: string;
    casterLevel: number;
    targets: readonly string[];
    metamagic?: readonly string[];
  }>({
    mentions: ({ targets }) => targets,
    tell: ({ spell, metamagic, targets }, to, name) => {
      const known = knownNames(targets, to);
      return plain(`${name} casts ${spell}${metamagic ? ` with ${list(metamagic)}` : ""}${known && ` on ${known}`}.`);
    },
    record: (table, { id, who, spell, casterLevel }) => {
      const { encounter, checks } = table.state;
      const castings = withoutCasting(table.state, id);
      const before = { characters: table.freezeCharacters(), encounter, checks, castings };
      table.change({ castings, justCast: { id, by: who, spell, casterLevel, before } });
    },
  }),
  /** With `recall` the spell had come off, and the table goes back to just before. */
  "cast.foiled": event<{ who: string; id: string; spell: string; how: "countered" | "disrupted"; recall?: boolean }>({
    mentions: nobodyElse,
    tell: ({ spell, how }, _to, name) => plain(`${name}'s ${spell} is ${how}: it is paid for and does nothing.`),
    record: (table, { id, recall }) =>
      table.change(
        recall
          ? { ...needed(table.state.justCast, "a spell just cast").before, justCast: null }
          : { castings: withoutCasting(table.state, id) },
      ),
  }),
  countering: event<{ who: string; spell: string }>({
    mentions: nobodyElse,
    tell: ({ spell }, _to, name) => plain(`${name} answers with ${spell} as a counterspell.`),
    record: changesNothing,
  }),
  triggered: event<{ who: string; spell: string; targets: readonly string[] }>({
    mentions: ({ targets }) => targets,
    tell: ({ spell, targets }, to, name) => {
      const known = knownNames(targets, to);
      return plain(`${name}'s ${spell} strikes${known && ` ${known}`}.`);
    },
    record: changesNothing,
  }),
  rolled: event<{ who: string; spell: string; what: string; amount: Working }>({
    mentions: nobodyElse,
    tell: ({ spell, what, amount }) => ({
      text: `${spell} rolls ${total(amount)} ${what}.`,
      workings: { [what]: amount },
    }),
    record: changesNothing,
  }),
  unaffected: event<{ who: string; why: string }>({
    mentions: nobodyElse,
    tell: ({ why }, _to, name) => ({ text: `${name} is unaffected: ${why}.`, bare: `${name} is unaffected.` }),
    record: changesNothing,
  }),
  /** With `by`, it is for those who know all about that one. */
  "left-to-gm": event<{ who: string; text: string; by?: string }>({
    mentions: ({ by }) => [by],
    tell: ({ who, text, by }, to) =>
      to.sees(by ?? who) === "open" ? { text: `For the table to settle: ${text}` } : undefined,
    record: changesNothing,
  }),
};
