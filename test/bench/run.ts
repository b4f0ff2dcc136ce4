import { cpus, totalmem } from "node:os";
import { options, sectionsAsked } from "./options.js";
import { stopAll } from "./processes.js";
import { crowd, manyTables } from "./sections/crowds.js";
import { lab } from "./sections/lab.js";
import { folding, longLog, streaming } from "./sections/long-log.js";
import { page } from "./sections/page.js";
import { released } from "./sections/released.js";
import { busyTables, footprints } from "./sections/side-by-side.js";
import { tableSize } from "./sections/table-size.js";
import { wide } from "./sections/wide.js";

const sections: Record<string, () => Promise<void>> = {
  play: busyTables,
  footprint: footprints,
  size: tableSize,
  tables: manyTables,
  spectators: crowd,
  fold: folding,
  long: longLog,
  streaming,
  released,
  lab,
  wide,
  page,
};

const unknown = sectionsAsked.find((name) => !Object.hasOwn(sections, name));
if (unknown) throw new Error(`There is no section "${unknown}". They are: ${Object.keys(sections).join(", ")}.`);
const memory = Math.round(totalmem() / 2 ** 30);
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores, ${memory} GiB`);
if (options.quick) console.log("This is a quick run: its figures mean nothing.");
for (const name of sectionsAsked.length > 0 ? sectionsAsked : Object.keys(sections)) {
  const started = performance.now();
  console.log(`\n## ${name}`);
  await sections[name]!().finally(stopAll);
  console.error(`(${name} took ${Math.round((performance.now() - started) / 1000)} s)`);
}
