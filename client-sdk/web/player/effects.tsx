import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { effectOf } from "../../../shared/core/character.js";
import { own } from "../../../shared/core/records.js";
import { count, list, span } from "../../../shared/core/words.js";
import { sourceOf } from "../../../shared/systems/systems.js";
import type { EffectView } from "../../../shared/view/sheet/character-view.js";
import { nameIn, useScene } from "../session/scene.js";
import { SendDialog } from "../session/send-dialog.js";
import { send } from "../session/session.js";
import { pageOf } from "../systems/pages.js";
import { openDialog } from "../ui/dialog.js";
import { Choice } from "../ui/fields.js";
import { Figure } from "../ui/figure.js";
import { afterFirstScreen } from "../ui/loaded.js";
import { SpendingButton } from "../ui/spends.js";
import { Badge } from "../ui/states.js";
import "./player.css";

const EffectDeeds = afterFirstScreen(async () => (await import("./effect-deeds.js")).EffectDeeds);

interface EffectProps {
  readonly by: string;
  readonly effect: EffectView;
}

function Dismiss({ by, effect, close }: EffectProps & { close: () => void }): VNode {
  const { view } = useScene();
  const [target, setTarget] = useState("");
  const bearers = [...new Set(effect.targets)].map((id) => ({ value: id, label: `${nameIn(view, id)} only` }));
  return (
    <SendDialog
      title={`Dismiss ${effect.spell}`}
      command={{ type: "dismiss", by, effect: effect.id, target: target || undefined }}
      close={close}
    >
      <Choice
        label="End it for"
        options={[{ value: "", label: "Everyone" }, ...bearers]}
        value={target}
        onChange={setTarget}
      />
    </SendDialog>
  );
}

export function TimeLeft({ path, name, endsAt }: { path: readonly string[]; name: string; endsAt: number }): VNode {
  const { clock } = useScene().view;
  return (
    <span>
      <Figure path={[...path, "endsAt"]} label={`The end of ${name}`}>
        {`${span(endsAt - clock).replace(/(,| and) .*/, "")} left`}
      </Figure>
    </span>
  );
}

function EffectRow({ by, effect }: EffectProps): VNode {
  const { view, sight, live } = useScene();
  const { id, spell: name, targets, endsAt, permanent, usesLeft } = effect;
  const caster = own(sight.characters, by);
  const running = caster && effectOf(caster, id);
  const dismissal = (running && sourceOf(caster, running)?.dismissal(running)) ?? "free";

  const path = ["characters", by, "effects", id];
  const { EffectBadge, EffectButtons, effectFigures = {} } = pageOf(view.characters[by]);
  const dismiss = (): unknown =>
    new Set(targets).size > 1
      ? openDialog((close) => <Dismiss {...{ by, effect, close }} />)
      : send({ type: "dismiss", by, effect: id });
  return (
    <li class="effect">
      <div class="effect-text">
        <p>
          <span class="spell-name">{name}</span>{" "}
          {targets.length > 0 && (
            <span class="small muted">on {list([...new Set(targets)].map((target) => nameIn(view, target)))} </span>
          )}
          {EffectBadge && <EffectBadge by={by} effect={effect} />}
          {permanent && <Badge>Permanent</Badge>}
        </p>
        <p class="effect-facts">
          {Object.entries(effectFigures).map(
            ([field, label]) =>
              typeof effect[field as keyof typeof effect] === "number" && (
                <span key={field}>
                  {label} <Figure path={[...path, field]} label={`${name}: ${label}`} />
                </span>
              ),
          )}
          {endsAt !== undefined && <TimeLeft path={path} name={name} endsAt={endsAt} />}
          {usesLeft !== undefined && <span>{count(usesLeft, "use")} left</span>}
        </p>
      </div>
      <div class="row">
        <EffectDeeds by={by} effect={effect} />
        {EffectButtons && <EffectButtons by={by} effect={effect} />}
        <SpendingButton small action={dismissal} disabled={!live} label={`Dismiss ${name}`} onClick={dismiss}>
          Dismiss
        </SpendingButton>
      </div>
    </li>
  );
}

/** The spells that a character keeps running. */
export function Effects({ id }: { readonly id: string }): VNode {
  const effects = useScene().view.characters[id]?.effects ?? [];
  return (
    <ul class="effects">
      {effects.map((effect) => (
        <EffectRow key={effect.id} by={id} effect={effect} />
      ))}
    </ul>
  );
}
