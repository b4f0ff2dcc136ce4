import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { own } from "../../../shared/core/records.js";
import type { Series } from "../../../shared/view/reports/trace.js";
import { sight, table, view } from "../session/session.js";
import { pages } from "../systems/pages.js";
import type { SystemPage } from "../systems/system-page.js";
import { SelectField } from "../ui/fields.js";
import { Loaded, useLoad } from "../ui/loaded.js";
import type { ChartLine } from "../ui/plot.js";
import { Chart } from "./chart.js";
import { pathLabel } from "./path-label.js";

const looks: NonNullable<SystemPage["chartLines"]> = Object.assign(
  { hp: { tone: "good" } },
  ...pages.map(({ chartLines }) => chartLines),
);

/** A chart for each number, but for those that their magic system draws beside another. */
function chartsOf({ values }: Series): ChartLine[][] {
  const charts = new Map<string, ChartLine[]>();
  for (const [path, numbers] of Object.entries(values)) {
    const start = path.lastIndexOf(".") + 1;
    const { tone = "accent", beside } = own(looks, path.slice(start)) ?? {};
    const chart = beside === undefined ? path : path.slice(0, start) + beside;
    const line = { label: pathLabel(path, sight.value.book), tone, dashed: beside !== undefined, values: numbers };
    charts.set(chart, [...(charts.get(chart) ?? []), line]);
  }
  return [...charts.values()];
}

interface ChartsProps {
  readonly seq: number;
  readonly head: number;
  readonly revision: number;
  /** The encounter at hand, to which the charts can be narrowed. */
  readonly encounter?: { readonly from: number; readonly to: number | null };
  readonly onSeek: (seq: number) => void;
}

/** A series is folded from the log, so a long campaign is charted a stretch at a time unless the GM asks for all. */
const stretchLength = 2000;

export function Charts({ seq, head, revision, encounter, onSeek }: ChartsProps): VNode | null {
  const everyone = Object.entries(view.value.characters);
  const [chosen, setChosen] = useState<string>();
  const [reach, setReach] = useState<"near" | "encounter" | "all">("near");
  const [character, shown] =
    everyone.find(([id]) => id === chosen) ?? everyone.find(([, { system }]) => system !== "none") ?? everyone[0] ?? [];
  const start = Math.max(0, Math.round(seq / (stretchLength / 2)) - 1) * (stretchLength / 2);
  const ranges = { near: { from: start + 1, to: start + stretchLength }, all: { from: 1, to: head }, encounter };
  const { from, to } = ranges[reach] ?? ranges.near;
  const last = Math.min(to ?? head, head);
  const load = useLoad(
    async () => (character === undefined ? undefined : table().ask({ type: "series", character, from, to: last })),
    [character, from, last, revision],
  );
  if (character === undefined) return null;
  const reaches = [
    { value: "near", label: head > stretchLength ? "Around this entry" : "The whole game" },
    { value: "encounter", label: "The encounter, when in one" },
    ...(head > stretchLength ? [{ value: "all", label: "The whole game" } as const] : []),
  ] as const;
  return (
    <section class="card stack">
      <div class="row replay-tools">
        <h2>Over time</h2>
        <span class="replay-lead small muted">As ruled. Click a chart to go there.</span>
        <SelectField
          hideLabel
          label="Character to chart"
          options={everyone.map(([value, { name }]) => ({ value, label: name }))}
          value={character}
          onChange={setChosen}
        />
        <SelectField hideLabel label="Entries to chart" options={reaches} value={reach} onChange={setReach} />
      </div>
      <Loaded load={load}>
        {(series) => (
          <div class="replay-charts">
            {series &&
              chartsOf(series).map((lines) => (
                <Chart key={lines[0]?.label} title={shown?.name ?? ""} seqs={series.seq} {...{ lines, seq, onSeek }} />
              ))}
          </div>
        )}
      </Loaded>
    </section>
  );
}
