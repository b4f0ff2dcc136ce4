import type { VNode } from "preact";
import { own } from "../../../shared/core/records.js";
import { capitalised } from "../../../shared/core/words.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import type { EncounterView } from "../../../shared/view/sheet/view.js";
import { useScene } from "../session/scene.js";
import { classes, type Tone } from "./classes.js";
import { Figure } from "./figure.js";

interface BarProps {
  readonly tone: Tone;
  readonly value: number;
  /** A hatched part after the solid one. */
  readonly extra?: number;
  readonly max: number;
}

/** Decoration: its numbers always stand beside it. */
export function Bar({ tone, value, extra = 0, max }: BarProps): VNode {
  const width = (part: number): string => `${(100 * Math.max(0, part)) / Math.max(1, max, value + extra)}%`;
  return (
    <div class={`bar ${tone}`} aria-hidden="true">
      <span class="bar-part" style={{ width: width(value) }} />
      <span class="bar-part hatched" style={{ width: width(extra) }} />
    </div>
  );
}

export interface GaugeProps {
  readonly id: string;
  readonly character: OpenCharacter;
  /** For a card among many. */
  readonly compact?: boolean;
}

export function figuresOf(
  { id, character }: GaugeProps,
  ...within: string[]
): (field: string, label?: string) => VNode {
  return (field, label = field) => (
    <Figure path={["characters", id, ...within, field]} label={`${character.name}'s ${label}`} />
  );
}

export function HealthBar({ character: { hp, maxHp, tempHp } }: Pick<GaugeProps, "character">): VNode {
  return (
    <Bar tone={hp * 2 > maxHp ? "good" : hp * 4 > maxHp ? "accent" : "bad"} value={hp} extra={tempHp} max={maxHp} />
  );
}

export function HitPoints(props: GaugeProps): VNode {
  const { tempHp } = props.character;
  const figure = figuresOf(props);
  return (
    <div class="gauge">
      <p class="gauge-line">
        <span>
          {figure("hp", "hit points")} of {figure("maxHp", "full hit points")} hit points
        </span>
        {tempHp > 0 && <span>+{figure("tempHp", "temporary hit points")} temporary</span>}
      </p>
      <HealthBar character={props.character} />
    </div>
  );
}

interface ActionsProps {
  readonly actions: NonNullable<EncounterView["actions"]>;
  /** Whoever acts, if absent. */
  readonly of?: string;
}

export function ActionsLeft({ actions, of }: ActionsProps): VNode {
  const { sight, view } = useScene();
  // One who has moved can move again, but only in place of the standard action.
  const moved = !actions.full && own(sight.encounter?.spent, of ?? view.encounter?.acting ?? "")?.includes("move");
  const left = { ...actions, move: actions.move && !moved };
  return (
    <ul class="pips" aria-label="Actions left">
      {(["standard", "move", "swift"] as const).map((action) => (
        <li key={action} class={classes("pip", !left[action] && "spent")}>
          {capitalised(action)}
          {!left[action] && <span class="unseen"> spent</span>}
        </li>
      ))}
    </ul>
  );
}
