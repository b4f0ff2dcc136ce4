import { openBestiary } from "../../../shared/content/creatures/open-bestiary.js";
import {
  type Findings,
  findingsOf,
  joined,
  playDays,
  type Shard,
  settingsOf,
} from "../../../shared/lab/days/running.js";
import type { Setting } from "../../../shared/lab/days/setting.js";
import type { Study } from "../../../shared/lab/days/study.js";
import { digest } from "../../tables/digest.js";
import { withProgress } from "../progress.js";
import { accepted } from "./inputs.js";

const daysAShard = 20;

export function settingsFor(study: Study): Setting[] {
  return accepted(settingsOf(study, { digest, openBestiary }));
}

export function runStudy(study: Study): Promise<Findings> {
  const settings = settingsFor(study);
  return withProgress("Playing", async (onProgress) => {
    let played: Shard = [];
    for (let done = 0; done < study.days; done += daysAShard) {
      onProgress({ done, total: study.days });
      played = joined(played, playDays(settings, done + 1, Math.min(study.days, done + daysAShard)));
    }
    return findingsOf(settings, played);
  });
}
