import type { VNode } from "preact";
import { saveNames, saves } from "../../../shared/core/abilities.js";
import type { OddsRow } from "../../../shared/lab/odds.js";
import { defaultSystem, findSystem } from "../../../shared/systems/systems.js";
import { ruleValueLabel } from "../forms/specs/rules.js";
import { PackChoice, packFrom } from "../packs/choice.js";
import { Choice, SelectField } from "../ui/fields.js";
import { Answer } from "./answer.js";
import { FigureChart, FigureTable, linesOf } from "./figures.js";
import { levelsFrom, type SystemId, settings, systemOptions } from "./settings.js";

const asked = settings({
  source: "table",
  system: defaultSystem.id,
  test: "",
  level: "7",
  against: saveNames.will as string,
});

const hurdles: Readonly<Record<string, (row: OddsRow) => number>> = {
  ...Object.fromEntries(saves.map((save) => [saveNames[save], (row: OddsRow) => row.takesHold[save]])),
  "Spell resistance": ({ pierces }) => pierces,
};

function percent(row: OddsRow | undefined, hurdle: string): number | null {
  return row ? Math.round(100 * (hurdles[hurdle]?.(row) ?? 0)) : null;
}

function Figures({ rows }: { readonly rows: readonly OddsRow[] }): VNode {
  const [{ level, against }, bind] = asked();
  const [levels, ratings] = [
    [...new Set(rows.map(({ casterLevel }) => casterLevel))],
    [...new Set(rows.map(({ cr }) => cr))],
  ];
  const at = (casterLevel: number, cr: number): OddsRow | undefined =>
    rows.find((row) => row.casterLevel === casterLevel && row.cr === cr);
  const chart = (title: string, along: string, xs: number[], rowAt: (x: number) => OddsRow | undefined): VNode => {
    const values = Object.keys(hurdles).map((hurdle) => [hurdle, xs.map((x) => percent(rowAt(x), hurdle))]);
    return <FigureChart {...{ title, along, xs }} top={100} lines={linesOf(Object.fromEntries(values))} />;
  };
  return (
    <>
      <div class="lab-charts">
        {chart(`At caster level ${level}, in percent`, "Challenge rating", ratings, (cr) => at(Number(level), cr))}
        {chart("Against a rating of its own level, in percent", "Caster level", levels, (own) => at(own, own))}
      </div>
      <Choice label="Chance to get past" options={Object.keys(hurdles)} {...bind("against")} />
      <FigureTable
        caption={`${against}, in percent, by challenge rating`}
        headings={["Caster level", ...ratings.map(String)]}
        rows={levels.map((own) => [
          own,
          ...ratings.map((cr) =>
            cr === own ? <b key={cr}>{percent(at(own, cr), against)}</b> : percent(at(own, cr), against),
          ),
        ])}
      />
    </>
  );
}

export function Odds(): VNode {
  const [{ source, system, test: wanted }, bind] = asked();
  const given = packFrom(source);
  const magic = findSystem(system);
  const rule = magic?.houseRules.find(({ name }) => name === magic.lab?.testRule);
  const tests = (rule?.options ?? []).map((value) => ({ value: String(value), label: ruleValueLabel(value) }));
  const test =
    rule && (tests.find(({ value }) => value === wanted)?.value ?? String(given.rules?.[rule.name] ?? rule.default));
  const pack = rule ? { ...given, rules: { ...given.rules, [rule.name]: test } } : given;
  return (
    <div class="lab-bench">
      <section class="card stack">
        <h2>Odds</h2>
        <p class="small muted">
          The exact chance that the ready-made mage's highest spell takes hold, as a mean over the bestiary's monsters
          of each challenge rating.
        </p>
        <PackChoice label="Rules" {...bind("source")} />
        <Choice label="Magic" options={systemOptions} {...bind("system")} />
        {rule && <Choice label="Test" hint={rule.about} options={tests} {...bind("test")} value={test} />}
        <SelectField label="Caster level" options={levelsFrom(1, 20)} {...bind("level")} />
      </section>
      <Answer request={{ kind: "odds", system: system as SystemId, pack }}>{(rows) => <Figures rows={rows} />}</Answer>
    </div>
  );
}
