import type { VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import type { MagicSystem } from "../../../shared/systems/magic-system.js";
import type { Move } from "../../../shared/table/commands.js";

import { valueAt } from "../../../shared/view/sheet/explain.js";
import { classes } from "../ui/classes.js";
import { figuresOf, type GaugeProps } from "../ui/gauges.js";
import { Badge } from "../ui/states.js";
import { amountText } from "../ui/working.js";
import type { SystemPage } from "./system-page.js";

/** "slotsLeft" is "slots left", "level1" is "level 1", and "dc" is "DC". */
function wordsOf(key: string): string {
  return key
    .replace(/([a-z])(?=[A-Z\d])/g, "$1 ")
    .toLowerCase()
    .replace(/\bdc\b/, "DC");
}

function leavesOf(value: unknown, path: readonly string[] = []): (readonly [readonly string[], unknown])[] {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Whatever the system puts in the view: each number with its working, each word, and each flag that is set. */
function PlainGauge(props: GaugeProps): VNode | null {
  const { system } = props.character;
  const part = valueAt(props.character, [system]);
  if (!part) return null;
  return (
    <p class={classes("plain-gauge", props.compact && "small")}>
      {leavesOf(part).map(([path, value]) => {
        const words = path.map(wordsOf).join(" ");
        const label = capitalised(words);
        if (value === true) return <Badge key={words}>{label}</Badge>;
        if (typeof value !== "number" && typeof value !== "string") return null;
        const figure = figuresOf(props, system, ...path.slice(0, -1));
        return (
          <span key={words}>
            {label}: {typeof value === "number" ? figure(path.at(-1) ?? "", words) : value}
          </span>
        );
      })}
    </p>
  );
}

function CompactGauge(props: GaugeProps): VNode {
  return <PlainGauge {...props} compact />;
}

/** A system's page as far as it follows from what the system declares. */
export function plainPage(system: MagicSystem | undefined): SystemPage {
  const effectFields = Object.keys(system?.view.effect ?? {});
  return {
    Gauge: PlainGauge,
    DeskGauge: CompactGauge,
    Means: CompactGauge,
    commands: () => system?.commands.map(({ type }) => type as Move["type"]) ?? [],
    priceInBrief({ price }): { main: string; unit: string } {
      const [name = "", first] = Object.entries(price)[0] ?? [];
      return { main: first ? amountText(first.value) : "", unit: wordsOf(name) };
    },
    effectFigures: Object.fromEntries(effectFields.map((field) => [field, capitalised(wordsOf(field))])),
  };
}
