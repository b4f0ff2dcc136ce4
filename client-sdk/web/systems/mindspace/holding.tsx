import type { VNode } from "preact";
import { capitalised } from "../../../../shared/core/words.js";
import type { Forecast } from "../../../../shared/view/sheet/forecast.js";
import { useScene } from "../../session/scene.js";
import { send } from "../../session/session.js";
import { Choice } from "../../ui/fields.js";
import { SpendingButton } from "../../ui/spends.js";
import { Badge } from "../../ui/states.js";
import type { Cast, CastChoicesProps, EffectPartProps } from "../system-page.js";

const holdOptions = [
  { value: "conscious", label: "Conscious" },
  { value: "subconscious", label: "Subconscious" },
] as const;

const holdHints = {
  conscious: "It takes a move action each turn, damage can break it, and nothing else can be cast meanwhile.",
  subconscious: "It fills mindspace until it is ended, and nothing interrupts it.",
};

export function castFields(cast: Cast, forecast: Forecast | undefined): Pick<Cast, "hold"> {
  return { hold: forecast?.lasts === "sustained" ? (cast.hold ?? "conscious") : undefined };
}

export function CastChoices({ cast, forecast, set }: CastChoicesProps): VNode | null {
  const { hold: held } = castFields(cast, forecast);
  if (!held) return null;
  return (
    <Choice label="Hold" hint={holdHints[held]} options={holdOptions} value={held} onChange={(hold) => set({ hold })} />
  );
}

export function EffectBadge({ effect: { hold } }: EffectPartProps): VNode | null {
  return hold ? <Badge tone="mind">{capitalised(hold)}</Badge> : null;
}

export function EffectButtons({ by, effect: { id, spell, hold } }: EffectPartProps): VNode | null {
  const { live } = useScene();
  if (!hold) return null;
  const [to, words] =
    hold === "conscious" ? (["subconscious", "Shift down"] as const) : (["conscious", "Shift up"] as const);
  return (
    <SpendingButton
      action="move"
      small
      disabled={!live}
      label={`${words}: ${spell}`}
      onClick={() => send({ type: "shift", by, effect: id, to })}
    >
      {words}
    </SpendingButton>
  );
}
