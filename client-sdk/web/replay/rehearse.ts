import type { Ruling } from "../../../shared/history/commands.js";
import type { Answers, Refusal } from "../../index.js";
import { table } from "../session/session.js";

export interface Rehearsed extends Pick<Answers["preview"], "ok" | "differences" | "told" | "reasons" | "sight"> {
  /** Untouched commands that a newer engine would decide differently. */
  readonly drifted: readonly number[];
}

/** What a ruling would do, if the GM went along with its conflicts and any drift. */
export async function rehearse(ruling: Ruling, onConflict: Ruling["onConflict"]): Promise<Rehearsed | Refusal> {
  const plain = await table().preview({ ...ruling, onConflict });
  const drifted = "drifted" in plain ? (plain.drifted as number[]) : [];
  const preview = drifted.length > 0 ? await table().preview({ ...ruling, onConflict, onDrift: "accept" }) : plain;
  return preview.ok ? { ...preview, drifted } : preview;
}
