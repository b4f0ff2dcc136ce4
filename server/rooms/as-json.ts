import { messageBytesMax } from "../../shared/protocol/wire.js";

// MessagePack can say more than JSON: big integers, dates, and references that go in a circle or blow a small message up.

type Holder = Record<string | number, unknown>;

function asNumber(value: number | bigint): number | null {
  // `+ 0` turns -0 into 0, which is what the log would read back.
  return Number.isFinite(Number(value)) ? Number(value) + 0 : null;
}

/** Gives the room that is left, and throws once there is none. */
function makePlain(holder: Holder, room: number): number {
  const isList = Array.isArray(holder);
  if (!isList && Object.getPrototypeOf(holder) !== Object.prototype) throw new TypeError("JSON has no such thing.");
  let left = room;
  for (const key of isList ? holder.keys() : Object.keys(holder)) {
    const part = holder[key];
    left -= 1 + (typeof key === "string" ? key.length : 0) + (typeof part === "string" ? part.length : 0);
    if (left < 0) throw new RangeError("It is too big.");
    if (typeof part === "bigint" || typeof part === "number") holder[key] = asNumber(part);
    else if (part === undefined && isList) holder[key] = null;
    else if (part === undefined) delete holder[key];
    else if (typeof part === "object" && part !== null) left = makePlain(part as Holder, left);
  }
  return left;
}

/** Changes a decoded message into what JSON would have carried. Gives nothing if JSON could not, or not in one message. */
export function asJson(value: unknown): { readonly value?: unknown } | undefined {
  try {
    const holder = { value };
    makePlain(holder, messageBytesMax);
    return holder;
  } catch {
    return undefined;
  }
}
