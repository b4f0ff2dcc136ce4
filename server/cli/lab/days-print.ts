import { basename } from "node:path";
import { defined } from "../../../shared/core/records.js";
import { count } from "../../../shared/core/words.js";
import type { Figures, Findings } from "../../../shared/lab/days/findings.js";
import { dayMeasures, heroMeasures, type Measure } from "../../../shared/lab/days/measures.js";
import { type RuleSet, type Study, studyShape } from "../../../shared/lab/days/study.js";
import { sweep } from "../../../shared/lab/days/sweep.js";
import type { Estimate } from "../../../shared/lab/days/tally.js";
import type { LabResults } from "../../../shared/protocol/lab-jobs.js";
import { parseAs } from "../../../shared/protocol/parse.js";
import doTask from "../../jobs/lab/tasks.js";
import { aligned } from "../columns.js";
import { importFile } from "../importing/import-file.js";
import { accepted, type CommonOptions, print, rulesIn } from "./inputs.js";
import { withThreads } from "./running.js";

interface DaysOptions extends CommonOptions, Partial<Pick<Study, "level" | "tactic" | "fights" | "days" | "seed">> {
  readonly study?: string;
  readonly system?: string;
  readonly versus?: string;
  readonly sweep?: string;
  readonly day?: number;
  readonly threads?: number;
}

async function ruleSetIn(file: string | undefined, system: string | undefined): Promise<RuleSet> {
  const { pack } = await rulesIn(file);
  return defined({
    name: pack?.name ?? (file === undefined ? "Default rules" : basename(file).slice(0, 60)),
    system,
    pack,
  });
}

function ruleValueIn(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return Number.isNaN(Number(text)) ? text : Number(text);
}

function swept(base: RuleSet, asked: string): RuleSet[] {
  const [, rule, listed = ""] = /^(\w+)=(.+)$/.exec(asked) ?? [];
  const values = listed.split(",").map((text) => text.trim());
  if (!rule || values.includes(""))
    throw new Error("Give --sweep a house rule and its values, such as tapPerLevel=0.5,1,2.");
  return sweep(base, rule, values.map(ruleValueIn));
}

function readStudy(text: string): object {
  const study: unknown = JSON.parse(text);
  if (typeof study !== "object" || study === null || Array.isArray(study)) throw new Error("A study is a JSON object.");
  return study;
}

async function studyOf({
  study: file,
  rules,
  system,
  versus,
  sweep: asked,
  json: _json,
  day: _day,
  threads: _threads,
  ...given
}: DaysOptions): Promise<Study> {
  const first = await ruleSetIn(rules, system);
  const ruleSets = asked ? swept(first, asked) : versus ? [first, await ruleSetIn(versus, system)] : [first];
  const changesRules = [rules, system, versus, asked].some(Boolean);
  const written = file ? await importFile(file, readStudy) : {};
  if (changesRules && "ruleSets" in written)
    throw new Error("The study has rule sets of its own, so leave out --rules, --system, --versus and --sweep.");
  return accepted(parseAs(studyShape, { ...written, ...given, ...(changesRules && { ruleSets }) }, "A study"));
}

function describe({ days, seed, ruleSets }: Findings): string {
  const columns = ruleSets.flatMap((each): [string, Figures][] =>
    each.difference
      ? [
          [each.name, each],
          ["Difference", each.difference],
        ]
      : [[each.name, each]],
  );
  const row = (
    label: string,
    { unit = "" }: Pick<Measure<never>, "unit"> | { unit?: "" },
    pick: (figures: Figures) => Estimate | undefined,
  ): string[] => [
    label,
    ...columns.map(([, figures]) => {
      const { mean, margin } = pick(figures) as Estimate;
      return `${mean}${unit}${margin === null ? "" : ` ± ${margin}`}`;
    }),
  ];
  const table = aligned([
    ["", ...columns.map(([name]) => name)],
    ...Object.entries<Measure<never>>(dayMeasures).map(([key, measure]) =>
      row(measure.label, measure, ({ day }) => day[key as keyof typeof day]),
    ),
    ...Object.entries<Measure<never>>(heroMeasures).flatMap(([key, measure]) =>
      (ruleSets[0]?.heroes ?? []).map(({ name }, at) =>
        row(`${measure.label}: ${name}`, measure, ({ heroes }) => heroes[at]?.[key as keyof typeof heroMeasures]),
      ),
    ),
  ]);
  return `${count(days, "day")} from seed ${seed}, with 95% confidence intervals.\n${table}`;
}

export async function printDays(options: DaysOptions): Promise<void> {
  const study = await studyOf(options);
  if (options.day) {
    const commands = accepted(doTask({ kind: "day", study, day: options.day, ruleSet: 0 })) as LabResults["day"];
    process.stdout.write(commands.map((command) => `${JSON.stringify(command)}\n`).join(""));
    return;
  }
  const findings = await withThreads(options.threads, (run) => run(study));
  print(options.json, findings, () => describe(findings));
}
