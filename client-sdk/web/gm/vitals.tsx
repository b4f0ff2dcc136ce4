import type { VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { Bar, figuresOf, HealthBar } from "../ui/gauges.js";
import { Badge } from "../ui/states.js";

// The players' gauges in two lines each, so that a whole fight fits on one screen.

export interface CardProps {
  readonly id: string;
  readonly character: OpenCharacter;
}

export function Health(props: CardProps): VNode {
  const { tempHp } = props.character;
  const figure = figuresOf(props);
  return (
    <div class="desk-health">
      <p>
        {figure("hp", "hit points")}/{figure("maxHp", "full hit points")} hp
        {tempHp > 0 && <> +{figure("tempHp", "temporary hit points")}</>}
      </p>
      <HealthBar character={props.character} />
    </div>
  );
}

export function Magic(props: CardProps): VNode {
  const { magicka = {}, mindspace } = props.character;
  const tracks = Object.entries(magicka);
  const mind = figuresOf(props, "mindspace");
  return (
    <div class="desk-magic">
      {tracks.map(([name, { pool, maxPool, tapped, condition }]) => {
        const figure = figuresOf(props, "magicka", name);
        return (
          <div key={name}>
            <p class="desk-figures">
              <span>
                {figure("pool")}/{figure("maxPool", "full pool")} {tracks.length > 1 ? name : "pool"}
                {tapped > 0 && <> +{figure("tapped", "tapped points")}</>}
              </span>
              <span>tap {figure("tap")}</span>
            </p>
            <Bar tone="mana" value={pool} extra={tapped} max={maxPool} />
            <p class="desk-figures">
              <span>sustain {figure("sustain")}</span>
              <span>
                strain {figure("strain")} ({figure("untilStrain", "points until the next strain")} to go)
              </span>
            </p>
            {condition !== "normal" && (
              <Badge tone={condition === "strained" ? "warn" : "bad"} icon="alert">
                {capitalised(condition.replace("-", " "))}
              </Badge>
            )}
          </div>
        );
      })}
      {mindspace && (
        <div>
          <p>
            {mind("used", "mindspace in use")}/{mind("total", "mindspace")} mindspace in use
          </p>
          <Bar tone="mind" value={mindspace.used} max={mindspace.total} />
          <p>
            power {mind("conscious", "conscious power")} · subconscious {mind("subconscious", "subconscious power")}
          </p>
          {mindspace.upkeepDue && (
            <Badge tone="warn" icon="alert">
              Upkeep due
            </Badge>
          )}
        </div>
      )}
    </div>
  );
}
