import { stretches } from "../../history/replay/timeline.js";
import type { OwnEvent } from "../../table/events.js";
import { hindsight, type Reader } from "../reader.js";
import { answerLengthMax, lengthOf } from "../story/abridged.js";
import { narrate } from "../story/narration.js";
import { listenerOf } from "../story/tell-step.js";
import { standingEvents } from "../story/what-stands.js";
import { inPastStep } from "../visibility/recognition.js";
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
  /** How many later highlights there was no room for. */
  readonly omitted?: number;
}

const highlighted: ReadonlySet<string> = new Set([
  "encounter.started",
  "status",
  "raised",
  "condition",
  "cast.foiled",
  "edited",
  "rested",
  "noted",
  "made-permanent",
]);

export async function recap(reader: Reader): Promise<Recap | null> {
  const { archive, head, present, seat } = reader;
  const { number, closedAt, closedBefore } = present.session;
  if (closedAt === 0) return null;
  const casters = new Map<string, { name: string; spells: Casts }>();
  const highlights: { seq: number; text: string }[] = [];
  const totals = { encounters: 0, rounds: 0 };
  let summary: string | undefined;
  let [length, omitted] = [0, 0];
  const viewer = await hindsight(reader, closedBefore + 1);
  for await (const { slots } of stretches(archive, closedBefore, closedAt, head)) {
    for (const { address, place, step } of slots) {
      if (!step) continue;
      const recognition = inPastStep(viewer, step, place);
      for (const event of standingEvents(viewer.lives, step) as readonly OwnEvent[]) {
        if (event.type === "time.passed") totals.rounds += event.rounds;
        if (event.type === "encounter.started") totals.encounters++;
        if (event.type === "session.closed") summary = event.summary;
        if (event.type !== "cast" && !highlighted.has(event.type)) continue;
        const text = narrate(event, listenerOf(step, seat, recognition))?.text;
        if (text === undefined) continue;
        if (event.type === "cast") {
          const caster = casters.get(event.who) ?? { name: recognition.name(event.who), spells: new Map() };
          casters.set(event.who, caster);
          countCast(caster.spells, event.spell);
        } else if (length >= answerLengthMax) omitted++;
        else {
          highlights.push({ seq: address, text });
          length += lengthOf(highlights.at(-1));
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
    highlights,
    ...(omitted > 0 && { omitted }),
  };
}
