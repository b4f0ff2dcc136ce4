import type { VNode } from "preact";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { pageOf } from "../systems/pages.js";
import { figuresOf, HealthBar } from "../ui/gauges.js";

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
  const { DeskGauge } = pageOf(props.character);
  return (
    <div class="desk-magic">
      <DeskGauge {...props} />
    </div>
  );
}
