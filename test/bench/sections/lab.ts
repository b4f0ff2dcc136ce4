import { availableParallelism } from "node:os";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LabThreads } from "../../../server/jobs/lab/lab-threads.js";
import { fulfil } from "../../../server/jobs/lab/orders.js";
import { digest } from "../../../server/tables/digest.js";
import { openBestiary } from "../../../shared/content/creatures/open-bestiary.js";
import { Dice } from "../../../shared/core/dice.js";
import { seededThrow } from "../../../shared/history/dice/seeds.js";
import { playDay } from "../../../shared/lab/days/day.js";
import { playDays, settingsOf } from "../../../shared/lab/days/running.js";
import { studyShape } from "../../../shared/lab/days/study.js";
import { decide } from "../../../shared/table/decide.js";
import { atLeast, atMost, medians, printTable, timed, verdictHeads } from "../figures.js";
import { sized } from "../options.js";

function liveMegabytes() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return getHeapStatistics().used_heap_size / 1e6;
}

export async function lab() {
  const days = sized(50, 3);
  const study = studyShape.parse({ days: 8 * days });
  const settings: any = settingsOf(study, { digest, openBestiary });
  const [setting] = settings;
  const played = Array.from({ length: days }, (_, day) => {
    const steps: any[] = [];
    playDay(setting, day + 1, ({ move }, rolls) => steps.push({ move, rolls }));
    return steps;
  });
  // The same dice must fall for the same commands to be taken. Each is thrown too, so that both sides pay for that.
  const thrown = seededThrow({ number: 0, value: "bench", hash: "" }, 0, digest);
  function decideAll() {
    for (const steps of played) {
      let [table, address] = [setting.table, setting.opening.length];
      for (const { move, rolls } of steps) {
        const dice = new Dice({ throwDice: (key, count, sides) => thrown(key, count, sides) && rolls[key] });
        const decision = decide(table, move, { address: ++address, seat: "gm", dice, openBestiary });
        if (!decision.ok) throw new Error(decision.message);
        table = decision.state;
      }
    }
  }
  const perSecond = (work: () => unknown) => async () => (1000 * played.flat().length) / (await timed(work));
  const [bare, simulated] = await medians(sized(3, 1), [
    perSecond(decideAll),
    perSecond(() => playDays(settings, 1, days)),
  ]);

  const pools = [new LabThreads(1), new LabThreads(2)];
  const daysASecond = pools.map(
    (pool) => async () => (1000 * study.days) / (await timed(() => fulfil({ kind: "study", study }, pool, () => {}))),
  );
  const [one, two] = await medians(sized(3, 1), daysASecond);
  await Promise.all(pools.map((pool) => pool.close()));

  const few = liveMegabytes();
  playDays(settings, 1, 10 * days);
  const many = liveMegabytes();
  printTable(
    [`The lab, on ${availableParallelism()} cores`, "Against", "Measured", ...verdictHeads],
    [
      ["Commands a second: bare `decide`, and simulated play", bare, simulated, ...atLeast(simulated! / bare!, 0.5)],
      ["Days a second: one thread, and two", one, two, ...atLeast(two! / one!, 1.8)],
      [`Live MB: after ${days} days, and ${10 * days} more`, few, many, ...atMost(many / few, 1.1)],
    ],
  );
}
