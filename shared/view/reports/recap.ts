import { anchorOf } from "../../history/log/entry.js";
import { stretches } from "../../history/replay/timeline.js";
import type { OwnEvent } from "../../table/events.js";
import type { Reader } from "../reader.js";
import { tellStep } from "../story/tell-step.js";
import { type Casts, countCast, mostUsedFirst, type SpellCount } from "./spell-counts.js";

/** The last closed session in brief, as it is now ruled and as far as this seat may know it. */
export interface Recap {
  readonly session: number;
  readonly from: number;
  readonly to: number;
  /** The GM's own words at the close. */
  readonly summary?: string;
  readonly encounters: number;
  /** Game time, in rounds. */
  readonly rounds: number;
  readonly casters: readonly {
    readonly id: string;
    readonly name: string;
    readonly spells: readonly SpellCount[];
  }[];
  readonly highlights: readonly { readonly seq: number; readonly text: string }[];
}

const highlighted: ReadonlySet<string> = new Set([
  "encounter.started",
  "status",
  "condition",
  "cast.foiled",
  "edited",
  "rested",
  "noted",
  "made-permanent",
]);
const highlightsMax = 40;

export async function recap({ archive, head, present, seat }: Reader): Promise<Recap | null> {
  const { number, closedAt, closedBefore } = present.session;
  if (closedAt === 0) return null;
  const casters = new Map<string, { name: string; spells: Casts }>();
  const highlights: { seq: number; text: string }[] = [];
  const totals = { encounters: 0, rounds: 0 };
  let summary: string | undefined;
  for await (const { slots } of stretches(archive, closedBefore, closedAt, head)) {
    for (const slot of slots) {
      const { address, step } = slot;
      for (const event of (step?.events ?? []) as OwnEvent[]) {
        if (event.type === "time.passed") totals.rounds += event.rounds;
        if (event.type === "encounter.started") totals.encounters++;
        if (event.type === "session.closed") summary = event.summary;
        if (!step || !(event.type === "cast" || highlighted.has(event.type))) continue;
        const text = tellStep({ ...step, events: [event] }, anchorOf(slot), present, seat)?.lines[0]?.text;
        if (text === undefined) continue;
        if (event.type !== "cast") highlights.push({ seq: address, text });
        else {
          const caster = casters.get(event.who) ?? { name: step.names?.[event.who] ?? event.who, spells: new Map() };
          casters.set(event.who, caster);
          countCast(caster.spells, event.spell);
        }
      }
    }
  }
  return {
    session: number - 1,
    from: closedBefore + 1,
    to: closedAt,
    ...(summary && { summary }),
    ...totals,
    casters: [...casters].map(([id, { name, spells }]) => ({
      id,
      name,
      spells: mostUsedFirst(spells),
    })),
    highlights: highlights.slice(-highlightsMax),
  };
}
