import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { classes } from "./classes.js";
import { theme } from "./theme.js";
import "./plot.css";

export interface ChartLine {
  readonly label: string;
  /** A colour of the page, such as `mana`. */
  readonly tone: string;
  /** So that lines are told apart without their colour. */
  readonly dashed: boolean;
  readonly values: readonly (number | null)[];
}

/** What every chart's options are made from. */
export interface Look {
  colour(name: string): string;
  readonly axis: uPlot.Axis;
  readonly series: readonly uPlot.Series[];
}

interface PlotProps {
  readonly title: string;
  /** The chart is drawn again when this is another array. */
  readonly xs: readonly number[];
  readonly lines: readonly ChartLine[];
  /** Further series, which the key and the summary leave out. */
  readonly unlisted?: readonly ChartLine["values"][];
  readonly height: number;
  readonly options: (look: Look) => Omit<uPlot.Options, "width" | "height">;
  readonly plot?: RefObject<uPlot | undefined>;
  readonly class?: string;
}

export const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

function lookOf(lines: readonly ChartLine[]): Look {
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  return {
    colour,
    axis: { stroke: colour("muted"), grid: { stroke: colour("line"), width: 1 }, ticks: { show: false } },
    series: lines.map(({ tone, dashed }) => ({ stroke: colour(tone), width: 2, dash: dashed ? [5, 4] : [] })),
  };
}

/** Lines in the page's colours, as wide as their place, with a key and a summary for those who cannot see them. */
export function Plot({ title, xs, lines, unlisted = [], height, options, plot, class: more }: PlotProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLElement;
    const data = [xs, ...lines.map(({ values }) => values), ...unlisted] as unknown as uPlot.AlignedData;
    const size = (): { width: number; height: number } => ({ width: element.clientWidth, height });
    const made = new uPlot({ ...size(), legend: { show: false }, ...options(lookOf(lines)) }, data, element);
    const observer = new ResizeObserver(() => made.setSize(size()));
    observer.observe(element);
    if (plot) plot.current = made;
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [xs, theme.value]);
  const summary = lines.map(({ label, values }) => {
    const known = values.filter((value) => value !== null);
    return known.length === 0
      ? `${label} has no figure`
      : `${label} between ${Math.min(...known)} and ${Math.max(...known)}`;
  });
  return (
    <figure class={classes("plot", more)}>
      <figcaption class="row small">
        {lines.map(({ label, tone, dashed }) => (
          <span key={label} class={classes("plot-key", tone, dashed && "dashed")}>
            {label}
          </span>
        ))}
      </figcaption>
      <div ref={holder} role="img" aria-label={`${title}: ${summary.join("; ")}`} style={{ height: `${height}px` }} />
    </figure>
  );
}
