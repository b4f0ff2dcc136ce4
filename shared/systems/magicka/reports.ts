import type { MagickaEvent } from "./events.js";

const chartedFields = ["pool", "strain", "sustain"] as const;

export function charted(
  tracks: Readonly<Record<string, Record<(typeof chartedFields)[number], number>>>,
): [string, number][] {
  return Object.entries(tracks).flatMap(([name, track]) =>
    chartedFields.map((field): [string, number] => [`${name}.${field}`, track[field]]),
  );
}

export function spending(event: MagickaEvent): { points?: number; strain?: number } | undefined {
  if (event.type === "paid") return { points: event.fromTapped + event.fromPool };
  return event.type === "strained" ? { strain: event.amount } : undefined;
}
