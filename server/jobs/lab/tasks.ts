import { dequal } from "dequal/lite";
import { openBestiary } from "../../../shared/content/creatures/open-bestiary.js";
import { isRefusal, type Refusal, refuse } from "../../../shared/core/refusal.js";
import type { Shard } from "../../../shared/lab/days/findings.js";
import { commandsOfDay, playDays, settingsOf } from "../../../shared/lab/days/running.js";
import type { Setting } from "../../../shared/lab/days/setting.js";
import type { Study } from "../../../shared/lab/days/study.js";
import { economy } from "../../../shared/lab/economy.js";
import { oddsAtPower, oddsByRating } from "../../../shared/lab/odds.js";
import { bookOf } from "../../../shared/lab/trial.js";
import type { LabOrder, LabResults } from "../../../shared/protocol/lab-jobs.js";
import { defaultSystem, findSystem } from "../../../shared/systems/systems.js";
import { digest } from "../../tables/digest.js";

/** A few seconds' work for the lab: one question, or some days of a study. */
export type LabTask =
  | Exclude<LabOrder, { kind: "study" }>
  | { readonly kind: "shard"; readonly study: Study; readonly from: number; readonly through: number };

export type LabAnswer = LabResults[keyof LabResults] | Shard | Refusal;

/** A thread gets many shards of one study, and its bots need not learn their spells for each. */
let latest: { readonly study: Study; readonly settings: Setting[] | Refusal } | undefined;

function settingsFor(study: Study): Setting[] | Refusal {
  if (!latest || !dequal(latest.study, study))
    latest = { study, settings: settingsOf(study, { digest, openBestiary }) };
  return latest.settings;
}

/** Where one of the lab's threads starts. It is built as lab-worker.js. */
export default function doTask(task: LabTask): LabAnswer {
  if (task.kind === "shard" || task.kind === "day") {
    const settings = settingsFor(task.study);
    if (isRefusal(settings)) return settings;
    if (task.kind === "shard") return playDays(settings, task.from, task.through);
    const setting = settings[task.ruleSet];
    return setting
      ? commandsOfDay(setting, task.day)
      : refuse("invalid", `The study has no rule set ${task.ruleSet}; the first is 0.`);
  }
  const book = bookOf(task.pack, openBestiary);
  if (isRefusal(book)) return book;
  if (task.kind === "economy") return economy(book, task);
  if (task.kind === "odds")
    return oddsByRating(
      book,
      findSystem(task.system ?? "") ?? defaultSystem,
      openBestiary,
      task.level ? [task.level] : undefined,
    );
  const takesHold = oddsAtPower(book, task.power, task.against);
  return isRefusal(takesHold) ? takesHold : { takesHold };
}
