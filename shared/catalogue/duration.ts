import type { Duration, Scaling } from "../core/spell.js";
import { type TimeSpan, timeSpans } from "./time-span.js";

/** The first length named, with whatever is added to it. Of "A or B", A counts. */
function lengthOf(spans: readonly TimeSpan[]): Scaling | undefined {
  let length: Scaling | undefined;
  for (const { rounds, every, added } of spans) {
    if (length && !added) break;
    if (rounds === undefined) return undefined;
    length =
      every === undefined
        ? { ...length, flat: (length?.flat ?? 0) + rounds }
        : { ...length, each: rounds, ...(every > 1 && { every }) };
  }
  return length;
}

export function parseDuration(text: string): Duration {
  const dismissible = /\( ?d ?\)|\bdismiss[ai]ble\b/i.test(text);
  if (/^\s*perm(anent|\b)/i.test(text)) return { text, kind: "permanent", band: "days", dismissible };
  const spans = timeSpans(text);
  const band = spans[0]?.band ?? "rounds";
  if (/^\s*inst(ant|\b)/i.test(text)) return { text, kind: "instantaneous", band, dismissible };
  const rounds = lengthOf(spans);
  const afterConcentration = rounds && /^\s*concentration\s*(\+|plus\b)/i.test(text);
  return {
    text,
    kind: "lasting",
    band,
    dismissible,
    ...(rounds && { rounds }),
    ...(afterConcentration && { afterConcentration }),
  };
}
