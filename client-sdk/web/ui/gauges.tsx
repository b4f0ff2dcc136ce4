import type { VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import type { EncounterView } from "../../../shared/view/sheet/view.js";
import { classes, type Tone } from "./classes.js";
import { Figure } from "./figure.js";
import { Badge } from "./states.js";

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

interface GaugeProps {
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

/** One gauge for each casting class: pool and tapped points, what a turn brings, and how near the next strain is. */
export function MagickaGauges(props: GaugeProps): VNode {
  const tracks = Object.entries(props.character.magicka ?? {});
  return (
    <>
      {tracks.map(([name, { pool, maxPool, tapped, tolerance, untilStrain, condition }]) => {
        const figure = figuresOf(props, "magicka", name);
        return (
          <div key={name} class={classes("gauge mana", props.compact && "compact")}>
            <p class="gauge-line">
              <span>
                <span class="gauge-main">{figure("pool")}</span> of {figure("maxPool", "full pool")}{" "}
                {tracks.length > 1 && name} pool
              </span>
              {tapped > 0 && <span>+{figure("tapped", "tapped points")} tapped</span>}
            </p>
            <Bar tone="mana" value={pool} extra={tapped} max={maxPool} />
            <p class="gauge-line">
              <span>Tap {figure("tap")} a turn</span>
              <span>Sustain {figure("sustain")}</span>
              {condition !== "normal" && (
                <Badge tone={condition === "strained" ? "warn" : "bad"} icon="alert">
                  {capitalised(condition.replace("-", " "))}
                </Badge>
              )}
            </p>
            <p class="gauge-line">
              <span>Strain {figure("strain")}</span>
              <span>{figure("untilStrain", "points until the next strain")} more to the next</span>
            </p>
            <Bar tone="warn" value={tolerance - untilStrain} max={tolerance} />
          </div>
        );
      })}
    </>
  );
}

/** More would not be counted by eye. */
const slotsDrawnMax = 40;

function slots(amount: number, look: string): VNode[] {
  return Array.from({ length: Math.min(amount, slotsDrawnMax) }, (_, index) => <span key={index} class={look} />);
}

export function MindspaceSlots(props: GaugeProps): VNode | null {
  const { mindspace, effects } = props.character;
  if (!mindspace) return null;
  const figure = figuresOf(props, "mindspace");
  const focus = effects.find(({ hold }) => hold === "conscious");
  return (
    <div class={classes("gauge mind", props.compact && "compact")}>
      <p class="gauge-line">
        <span>
          <span class="gauge-main">{figure("used", "mindspace in use")}</span> of {figure("total", "mindspace")}{" "}
          mindspace in use
        </span>
      </p>
      <div class="slots" aria-hidden="true">
        {effects
          .filter(({ hold, space }) => hold === "subconscious" && space)
          .map(({ id, spell, space = 0 }) => (
            <span key={id} class="slot-group" title={spell}>
              {slots(space, "slot filled")}
            </span>
          ))}
        {slots(mindspace.total - mindspace.used, "slot")}
      </div>
      <p class="gauge-line">
        <span>Conscious power {figure("conscious", "conscious power")}</span>
        <span>Subconscious {figure("subconscious", "subconscious power")}</span>
      </p>
      {focus && (
        <p class="gauge-line">
          <span>
            Focused on <b>{focus.spell}</b>
          </span>
          {mindspace.upkeepDue && (
            <Badge tone="warn" icon="alert">
              Upkeep due
            </Badge>
          )}
        </p>
      )}
    </div>
  );
}

export function ActionsLeft({ actions }: { readonly actions: NonNullable<EncounterView["actions"]> }): VNode {
  return (
    <ul class="pips" aria-label="Actions left">
      {(["standard", "move", "swift"] as const).map((action) => (
        <li key={action} class={classes("pip", !actions[action] && "spent")}>
          {capitalised(action)}
          {!actions[action] && <span class="unseen"> spent</span>}
        </li>
      ))}
    </ul>
  );
}
