import * as z from "zod/mini";
import { name, whole } from "../core/shapes.js";
import type { Findings } from "../lab/days/findings.js";
import { packShape, studyShape } from "../lab/days/study.js";
import type { EconomyRow } from "../lab/economy.js";
import type { OddsRow } from "../lab/odds.js";
import { systemIds } from "../systems/systems.js";
import type { Move } from "../table/commands.js";

const [pack, level] = [z.optional(packShape), z.optional(whole(1, 20))];
const figure = whole(0, 1_000_000);

/** What the lab can be asked. None of it reads the table's log. */
export const labRequest = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("economy"), class: name, level, score: z.optional(whole(1, 100)), pack }),
  z.strictObject({ kind: z.literal("odds"), system: z.optional(z.enum(systemIds)), level, pack }),
  z.strictObject({ kind: z.literal("odds-at-power"), power: figure, against: figure, pack }),
  z.strictObject({ kind: z.literal("study"), study: studyShape }),
  z.strictObject({
    kind: z.literal("day"),
    study: studyShape,
    day: whole(1, 1_000_000),
    ruleSet: z._default(whole(0, 100), 0),
  }),
]);

export type LabRequest = z.input<typeof labRequest>;
/** With its defaults filled in. */
export type LabOrder = z.output<typeof labRequest>;

export interface LabResults {
  readonly economy: readonly EconomyRow[];
  readonly odds: readonly OddsRow[];
  readonly "odds-at-power": { readonly takesHold: number };
  readonly study: Findings;
  /** The commands that play that day at a new table. */
  readonly day: readonly Move[];
}
