import * as z from "zod/mini";
import { limits, overLimit } from "../../core/limits.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import { quoted } from "../../core/review.js";
import { type ActorFile, checked, fileShape } from "./shape.js";

export interface Packed {
  /** Where it is in the file. */
  readonly label: string;
  readonly actor: ActorFile | Refusal;
  /** A player's character, or one that serves it. */
  readonly isPlayers: boolean;
  /** The actor of the same pack that it serves. */
  readonly master: ActorFile | undefined;
}

const serving = z.nullish(z.object({ master: z.nullish(z.object({ id: z.nullish(z.string()) })) }));
const recordShape = z.object({
  _id: z.nullish(z.string()),
  name: z.optional(z.string()),
  type: z.optional(z.string()),
  $$deleted: z.optional(z.boolean()),
  $$indexCreated: z.optional(z.unknown()),
  system: serving,
  data: serving,
});

function parsed(text: string): { readonly value: unknown } | Refusal {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return refuse("invalid", `It is not valid JSON: ${(error as Error).message}`);
  }
}

type Placed = readonly [place: string, ReturnType<typeof parsed>];

/** Deleted and replaced records count toward this, so it is far above what a table seats. */
const recordsMax = 20 * limits.characters;

function recordsIn(text: string): Placed[] | Refusal {
  const tooMany = (size: number): Refusal | undefined => overLimit(size, recordsMax, "records in a pack");
  const whole = parsed(text);
  if (!isRefusal(whole)) {
    const all: unknown[] = Array.isArray(whole.value) ? whole.value : [whole.value];
    return tooMany(all.length) ?? all.map((value, at) => [`Actor ${at + 1}`, { value }]);
  }
  const lines = text.split(/\r\n?|\n/);
  if (lines.length === 1 || !/^\{.*\}$/s.test(lines[0]?.trim() ?? "")) return whole;
  return (
    tooMany(lines.length) ??
    lines.flatMap((line, at): Placed[] => (line.trim() ? [[`Line ${at + 1}`, parsed(line)]] : []))
  );
}

/** One actor, a list of them, or a `.db` pack: a record on each line, where a later one replaces or deletes an earlier. */
export function actorsIn(text: string): Packed[] | Refusal {
  const records = recordsIn(text);
  if (isRefusal(records)) return records;
  const byId = new Map<string, Omit<Packed, "master"> & { readonly masterId: string | null | undefined }>();
  for (const [place, record] of records) {
    const head = isRefusal(record) ? undefined : recordShape.safeParse(record.value).data;
    const id = head?._id ?? place;
    if (head?.$$deleted || head?.$$indexCreated) byId.delete(id);
    else
      byId.set(id, {
        label: head?.name ? `${place}, ${quoted(head.name)}` : place,
        actor: isRefusal(record) ? record : checked(fileShape, record.value, ""),
        isPlayers: head?.type === "character",
        masterId: (head?.system ?? head?.data)?.master?.id,
      });
  }
  return Array.from(byId.values(), ({ masterId, ...packed }) => {
    const { actor: master, isPlayers = false } = byId.get(masterId ?? "") ?? {};
    return { ...packed, isPlayers: packed.isPlayers || isPlayers, master: isRefusal(master) ? undefined : master };
  });
}
