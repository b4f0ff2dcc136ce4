// npm run takeovers [-- TIMES]
import { deploy } from "./deployment.js";
import { harms, takeOver } from "./takeover.js";

const times = Number(process.argv[2] ?? 10);
if (!Number.isInteger(times) || times < 1) throw new Error("Give a number of takeovers.");

const { url, servers, stop } = await deploy();
try {
  for (const harm of Object.keys(harms) as (keyof typeof harms)[]) {
    const runs = [];
    for (let turn = 0; turn < times; turn++) runs.push(await takeOver(url, servers[turn % 2]!, harm));
    const seconds = runs.map((run) => run.seconds).sort((a, b) => a - b);
    const breaches = runs.flatMap((run) => run.breaches);
    console.log(`${harm}: ${seconds.map((each) => each.toFixed(1)).join(" ")} seconds; ${breaches.length} breaches`);
    for (const { kind, detail } of breaches) console.error(`${kind}: ${detail}`);
    if (breaches.length > 0) process.exitCode = 1;
  }
} finally {
  await stop();
}
