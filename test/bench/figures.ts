export function quantile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export function median(values: readonly number[]) {
  return quantile(values, 0.5);
}

export async function timed(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs each measurement in turn, again and again, so that a slow spell of the machine falls on all alike. */
export async function interleaved<Result>(rounds: number, measures: readonly ((round: number) => Promise<Result>)[]) {
  const results = measures.map((): Result[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) results[index]!.push(await measure(round));
  return results;
}

export async function medians(rounds: number, measures: readonly ((round: number) => Promise<number>)[]) {
  return (await interleaved(rounds, measures)).map(median);
}

export type Cell = string | number | undefined;

function shown(cell: Cell) {
  if (typeof cell !== "number") return cell ?? "–";
  return cell.toLocaleString("en", cell >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(heads: readonly string[], rows: readonly (readonly Cell[])[]) {
  const lines = [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.map(shown).join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

export const verdictHeads = ["Ratio", "Target", "Met"];

export function atLeast(ratio: number, target: number) {
  return [`${ratio.toFixed(2)}×`, `≥ ${target}×`, ratio >= target ? "yes" : "**no**"];
}

export function atMost(ratio: number, target: number) {
  return [`${ratio.toFixed(2)}×`, `≤ ${target}×`, ratio <= target ? "yes" : "**no**"];
}
