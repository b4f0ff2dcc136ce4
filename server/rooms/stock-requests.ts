import * as z from "zod/mini";
import { isRefusal, refuse } from "../../shared/core/refusal.js";
import { few, line, whole } from "../../shared/core/shapes.js";
import { messageBytesMax } from "../../shared/protocol/wire.js";
import { explain } from "../../shared/view/sheet/explain.js";
import { viewOf } from "../../shared/view/sheet/view.js";
import type { Sight } from "../../shared/view/visibility/sight.js";
import type { Device } from "./device.js";
import type { LiveTable } from "./live-table.js";
import { failure, handleRequest } from "./requests.js";

// A stock Colyseus client's requests take the same road as our SDK's, and so meet the same rights and limits. What
// our SDK would work out for itself, the server works out for it.

export const stockRequestKinds = ["command", "query", "watch", "seats", "about", "explain"] as const;
type Kind = (typeof stockRequestKinds)[number];

const notPlain = refuse("invalid", `A request holds only what JSON can, and ${messageBytesMax} bytes of it at most.`);
const notACommand = refuse("invalid", 'A command is sent as {"command": {"type": …}, "id": "a retry id"}.');
const notAPath = refuse("invalid", 'Ask for the path of a number, such as "characters.mira.hp".');
const noNumber = refuse("invalid", "This seat sees no number there.");

const pathShape = z.union([line, few(z.union([line, whole(0, Number.MAX_SAFE_INTEGER)]), 10)]);

/** Turns big integers into numbers, and gives the room that is left. It throws once there is none. */
function tame(holder: Record<string, unknown>, room: number): number {
  let left = room;
  for (const key of Object.keys(holder)) {
    const part = holder[key];
    left -= 1 + key.length + (typeof part === "string" ? part.length : 0);
    if (left < 0) throw new RangeError("It is too big.");
    if (typeof part === "bigint") holder[key] = Number(part);
    else if (typeof part === "object" && part !== null) left = tame(part as Record<string, unknown>, left);
  }
  return left;
}

function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** MessagePack can say more than JSON: big integers, and references that go in a circle or blow a small message up. */
function asJson(value: unknown): { readonly value: unknown } | undefined {
  try {
    const holder = { value };
    tame(holder, messageBytesMax);
    return throughJson(holder);
  } catch {
    return undefined;
  }
}

function withView(answer: unknown): unknown {
  const { sight, ...rest } = answer as { readonly sight?: Sight };
  return sight ? { ...rest, view: viewOf(sight) } : answer;
}

function answer(liveTable: LiveTable, device: Device, kind: Kind, given: unknown): Promise<unknown> {
  const ask = (...request: unknown[]): Promise<unknown> =>
    new Promise((respond) => handleRequest(liveTable, device, request, respond));
  /** For what is answered here: it counts against the same allowance. */
  const counted = async (work: () => unknown): Promise<unknown> => (await ask("ping")) ?? (device.gone || work());

  const plain = asJson(given);
  if (!plain) return counted(() => notPlain);
  const body = plain.value;
  switch (kind) {
    case "command": {
      const { command, id, seen } = Object(body);
      if (command === undefined) return counted(() => notACommand);
      // A language without `undefined` sends `null` for a field that it leaves out.
      return ask(kind, command, id ?? undefined, (seen ?? undefined) === undefined ? undefined : { seen });
    }
    case "query":
      return ask(kind, body).then(withView);
    case "about":
      return counted(() => ({ ...liveTable.shownTo(device).about, seat: device.seat }));
    case "explain":
      return counted(() => {
        const path = pathShape.safeParse(body);
        return path.success ? (explain(liveTable.shownTo(device).sight, path.data) ?? noNumber) : notAPath;
      });
    default:
      return ask(kind, body);
  }
}

/** Never rejects. A request of a device that is sent away is not answered. */
export async function answerStock(liveTable: LiveTable, device: Device, kind: Kind, body: unknown): Promise<unknown> {
  try {
    const answered = await answer(liveTable, device, kind, body);
    // MessagePack would send `undefined` in a form that only JavaScript reads. An accepted command's reply has none.
    return kind === "command" && !isRefusal(answered) ? answered : throughJson(answered);
  } catch (error) {
    return failure(liveTable, error);
  }
}
