import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { theme } from "../ui/theme.js";

export interface ChartLine {
  readonly label: string;
  /** A colour of the page, such as `mana`. */
  readonly tone: string;
  /** So that lines are told apart without their colour. */
  readonly dashed: boolean;
  readonly values: readonly (number | null)[];
}

interface ChartProps {
  readonly title: string;
  readonly seqs: readonly number[];
  readonly lines: readonly ChartLine[];
  /** The entry to mark. */
  readonly seq: number;
  readonly onSeek: (seq: number) => void;
}

const height = 110;
const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

function optionsFor(lines: readonly ChartLine[], width: number, marked: () => number): uPlot.Options {
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  const axis = {
    stroke: colour("muted"),
    grid: { stroke: colour("line"), width: 1 },
    ticks: { show: false },
    incrs: wholeSteps,
  };
  function mark(plot: uPlot): void {
    plot.ctx.fillStyle = colour("accent");
    plot.ctx.fillRect(
      plot.valToPos(marked(), "x", true) - devicePixelRatio,
      plot.bbox.top,
      2 * devicePixelRatio,
      plot.bbox.height,
    );
  }
  return {
    width,
    height,
    legend: { show: false },
    // Left alone, uPlot swallows a click during which the pointer moved at all.
    cursor: { y: false, drag: { x: false, click: () => {} } },
    scales: {
      x: { time: false },
      y: { range: (_plot, least, most) => [Math.min(0, least), Math.max(2, most) * 1.08] },
    },
    axes: [
      { ...axis, size: 24 },
      { ...axis, size: 36, space: 22 },
    ],
    series: [
      {},
      ...lines.map(({ tone, dashed }) => ({
        stroke: colour(tone),
        width: 2,
        dash: dashed ? [5, 4] : [],
        points: { show: false },
        paths: uPlot.paths.stepped?.({ align: 1 }),
      })),
    ],
    hooks: { draw: [mark] },
  };
}

/** Numbers over the entries of the log. A click goes to that entry; the timeline does the same by keyboard. */
export function Chart({ title, seqs, lines, seq, onSeek }: ChartProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const latest = useRef({ seq, onSeek });
  latest.current = { seq, onSeek };
  useEffect(() => {
    const element = holder.current as HTMLElement;
    const data = [seqs, ...lines.map(({ values }) => values)] as unknown as uPlot.AlignedData;
    const made = new uPlot(
      optionsFor(lines, element.clientWidth, () => latest.current.seq),
      data,
      element,
    );
    made.over.addEventListener("click", ({ offsetX }) =>
      latest.current.onSeek(Math.round(made.posToVal(offsetX, "x"))),
    );
    const observer = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    plot.current = made;
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [seqs, theme.value]);
  useEffect(() => plot.current?.redraw(false, true), [seq]);
  const summary = lines.map(({ label, values }) => {
    const known = values.filter((value) => value !== null);
    return `${label} between ${Math.min(...known)} and ${Math.max(...known)}`;
  });
  return (
    <figure class="replay-chart">
      <figcaption class="row small">
        {lines.map(({ label, tone, dashed }) => (
          <span key={label} class={`replay-key ${tone}${dashed ? " dashed" : ""}`}>
            {label}
          </span>
        ))}
      </figcaption>
      <div ref={holder} role="img" aria-label={`${title}: ${summary.join("; ")}`} style={{ height: `${height}px` }} />
    </figure>
  );
}
