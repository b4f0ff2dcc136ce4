import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Given } from "../../../shared/table/commands.js";
import { takesHold } from "../../../shared/view/sheet/odds.js";
import { nameIn, useScene } from "../session/scene.js";

/** Each target's odds are some twenty casts tried out, which a phone must get through between two taps. */
const targetsMax = 6;

/** The chance against each target whose numbers this seat knows. */
export function Odds({ cast }: { readonly cast: Given<"cast"> }): VNode | null {
  const { sight, view } = useScene();
  const known = [...new Set(cast.targets)].filter(
    (id) => Object.hasOwn(sight.characters, id) && !cast.willing?.includes(id),
  );
  const odds = useMemo(
    () =>
      known.slice(0, targetsMax).flatMap((id) => {
        const chance = takesHold(sight, cast, id);
        return chance === undefined ? [] : `${nameIn(view, id)} ${Math.round(100 * chance)}%`;
      }),
    [sight, JSON.stringify({ ...cast, rolls: undefined })],
  );
  if (odds.length === 0) return null;
  return (
    <p class="small">
      <b>Chance that it is not resisted:</b> {odds.join(", ")}
      {known.length > targetsMax && "…"}
    </p>
  );
}
