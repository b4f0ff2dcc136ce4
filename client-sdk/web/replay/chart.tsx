import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { type ChartLine, type Look, Plot, wholeSteps } from "../ui/plot.js";

interface ChartProps {
  readonly title: string;
  readonly seqs: readonly number[];
  readonly lines: readonly ChartLine[];
  /** The entry to mark. */
  readonly seq: number;
  readonly onSeek: (seq: number) => void;
}

function optionsFor({ colour, axis, series }: Look, latest: () => ChartProps): Omit<uPlot.Options, "width" | "height"> {
  function mark(plot: uPlot): void {
    plot.ctx.fillStyle = colour("accent");
    plot.ctx.fillRect(
      plot.valToPos(latest().seq, "x", true) - devicePixelRatio,
      plot.bbox.top,
      2 * devicePixelRatio,
      plot.bbox.height,
    );
  }
  function followClicks(plot: uPlot): void {
    plot.over.addEventListener("click", ({ offsetX }) => latest().onSeek(Math.round(plot.posToVal(offsetX, "x"))));
  }
  return {
    // Left alone, uPlot swallows a click during which the pointer moved at all.
    cursor: { y: false, drag: { x: false, click: () => {} } },
    scales: {
      x: { time: false },
      y: { range: (_plot, least, most) => [Math.min(0, least), Math.max(2, most) * 1.08] },
    },
    axes: [
      { ...axis, incrs: wholeSteps, size: 24 },
      { ...axis, incrs: wholeSteps, size: 36, space: 22 },
    ],
    series: [
      {},
      ...series.map((line) => ({ ...line, points: { show: false }, paths: uPlot.paths.stepped?.({ align: 1 }) })),
    ],
    hooks: { init: [followClicks], draw: [mark] },
  };
}

/** Numbers over the entries of the log. A click goes to that entry; the timeline does the same by keyboard. */
export function Chart(props: ChartProps): VNode {
  const { title, seqs, lines, seq } = props;
  const plot = useRef<uPlot | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => plot.current?.redraw(false, true), [seq]);
  return (
    <Plot
      class="replay-chart"
      {...{ title, lines, plot }}
      xs={seqs}
      height={110}
      options={(look) => optionsFor(look, () => latest.current)}
    />
  );
}
