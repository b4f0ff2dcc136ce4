import type { CastingTime } from "../core/spell.js";
import { timeSpans } from "./time-span.js";

/** Of "A or B", A counts. A line that names no time is a standard action, as most spells are. */
export function parseCastingTime(text: string): CastingTime {
  const [first = ""] = text.split(/\bor\b|;/i, 1);
  if (/\b(free|swift|immediate)\b/i.test(first)) return { text, action: "immediate", rounds: 1 };
  const [span] = timeSpans(first);
  if (span) return { text, action: "full", rounds: Math.max(1, span.rounds ?? 1) };
  return { text, action: /\bfull\b/i.test(first) ? "full" : "standard", rounds: 1 };
}
