import type { ComponentChildren, VNode } from "preact";
import type uPlot from "uplot";
import { type ChartLine, type Look, Plot, wholeSteps } from "../ui/plot.js";

interface TableProps {
  readonly caption: string;
  readonly headings: readonly string[];
  /** The first cell of each names it. */
  readonly rows: readonly (readonly ComponentChildren[])[];
}

export function FigureTable({ caption, headings, rows }: TableProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <div class="lab-table" tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const tones = ["mana", "accent", "good", "mind", "bad"];

/** Each in a colour of its own, and every other one dashed. */
export function linesOf(values: Readonly<Record<string, ChartLine["values"]>>): ChartLine[] {
  return Object.entries(values).map(([label, each], at) => ({
    label,
    values: each,
    tone: tones[at % tones.length] as string,
    dashed: at % 2 === 1,
  }));
}

interface ChartProps {
  readonly title: string;
  readonly along: string;
  readonly xs: readonly number[];
  /** The words for `xs`, where those only count the places. */
  readonly names?: readonly string[];
  readonly lines: readonly ChartLine[];
  /** The top and the bottom of an interval to shade. */
  readonly band?: readonly [ChartLine["values"], ChartLine["values"]];
  readonly top?: number;
}

function optionsFor(
  { axis, series, colour }: Look,
  { along, xs, names, band, top }: ChartProps,
): Omit<uPlot.Options, "width" | "height"> {
  const edge = { width: 0, points: { show: false } };
  const room = ((xs.at(-1) ?? 0) - (xs[0] ?? 0)) / 20 || 1;
  return {
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_plot, least, most) => [least - room, most + room] },
      y: { range: (_plot, least, most) => [Math.min(0, least), (top ?? (most || 1)) * 1.05] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        label: along,
        labelSize: 20,
        labelFont: `12px ${colour("font")}`,
        ...(names ? { splits: () => [...xs], values: () => [...names] } : { incrs: wholeSteps, space: 28 }),
      },
      { ...axis, size: 44, ...(!band && { incrs: wholeSteps }) },
    ],
    series: [
      {},
      ...series.map((line) => ({ ...line, points: { show: true, size: 5, fill: line.stroke } })),
      ...(band ? [edge, edge] : []),
    ],
    // It is drawn over the line, and so must be faint.
    bands: band ? [{ series: [series.length + 1, series.length + 2], fill: "rgba(128, 160, 190, 0.2)" }] : [],
  };
}

export function FigureChart(props: ChartProps): VNode {
  const { title, xs, lines, band } = props;
  return (
    <div>
      <h3>{title}</h3>
      <Plot
        {...{ title, lines }}
        xs={[...xs]}
        unlisted={band}
        height={220}
        options={(look) => optionsFor(look, props)}
      />
    </div>
  );
}
