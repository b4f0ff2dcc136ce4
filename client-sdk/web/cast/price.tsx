import type { VNode } from "preact";
import { count, span } from "../../../shared/core/words.js";
import type { CharacterView } from "../../../shared/view/sheet/character-view.js";
import type { Forecast } from "../../../shared/view/sheet/forecast.js";
import { Figure } from "../ui/figure.js";
import { Note } from "../ui/states.js";

export const actionNames: Readonly<Record<Forecast["action"], string>> = {
  standard: "Standard",
  move: "Move",
  swift: "Swift",
  immediate: "Immediate",
  full: "Full round",
  free: "Free",
};

export function whyNot({ why, code, roundsToAfford }: Forecast): string | undefined {
  return code?.startsWith("not-enough-") && roundsToAfford
    ? `${why} Affordable in ${count(roundsToAfford, "round")}.`
    : why;
}

/** Of the ability or item that it comes from: a number, or "At will". */
export function usesLeft({ sources = [] }: CharacterView, { spell, from }: Forecast): string | undefined {
  const own = sources.filter((source) => source.from === from && source.spell === spell);
  if (own.length === 0) return undefined;
  return own.some(({ left }) => left === undefined)
    ? "At will"
    : String(own.reduce((sum, { left = 0 }) => sum + left, 0));
}

interface PriceProps {
  readonly forecast: Forecast;
  readonly left?: string;
}

export function Price({ forecast: { spell, price, duration, action }, left }: PriceProps): VNode {
  return (
    <dl class="price">
      {left && (
        <div>
          <dt class="eyebrow">Uses left</dt>
          <dd>{left}</dd>
        </div>
      )}
      {Object.entries(price).map(([name, explanation]) => (
        <div key={name}>
          <dt class="eyebrow">{name}</dt>
          <dd class="price-figure">
            <Figure explanation={explanation} label={`${spell}'s ${name}`} />
          </dd>
        </div>
      ))}
      {duration && (
        <div>
          <dt class="eyebrow">Lasts</dt>
          <dd>
            <Figure explanation={duration} label={`${spell}'s length in rounds`}>
              {span(duration.value)}
            </Figure>
          </dd>
        </div>
      )}
      <div>
        <dt class="eyebrow">Action</dt>
        <dd>{actionNames[action]}</dd>
      </div>
    </dl>
  );
}

export function StrainWarning({
  forecast,
  name,
}: {
  readonly forecast: Forecast;
  readonly name: string;
}): VNode | null {
  const { strains, becomesStrained, becomesHeavilyStrained } = forecast;
  if (!strains) return null;
  return (
    <Note tone={becomesStrained || becomesHeavilyStrained ? "bad" : "warn"}>
      This cast adds {strains} strain, which lowers {name}'s tap until a rest.
      {becomesStrained && <b> {name} will be strained.</b>}
      {becomesHeavilyStrained && <b> {name} will be heavily strained, and tap nothing.</b>}
    </Note>
  );
}
