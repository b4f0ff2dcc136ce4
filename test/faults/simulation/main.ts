// npm run simulate [-- SEEDS [FIRST]]
import { simulateMany } from "./simulate.js";

const [seeds = 10_000, first = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(seeds) || !Number.isInteger(first)) throw new Error("Give a number of seeds, and the first.");

const { entries, sights, faults, failures } = await simulateMany(first, seeds, (done, failed) => {
  if (done % 250 === 0) console.log(`${done} of ${seeds} seeds run. ${failed.at(-1) ?? "No failures."}`);
});
console.table(faults);
console.log(`${seeds} seeds, ${entries} entries, ${sights} views compared with the log, ${failures.length} failures`);
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
