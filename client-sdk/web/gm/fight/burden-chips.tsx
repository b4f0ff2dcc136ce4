import type { VNode } from "preact";
import { own } from "../../../../shared/core/records.js";
import { capitalised, span } from "../../../../shared/core/words.js";
import { findFullSpell as findSpell } from "../../../../shared/systems/spells.js";
import { definedCondition } from "../../../../shared/table/effects/conditions.js";
import { conditionMechanics } from "../../../../shared/view/mechanics/conditions.js";
import { type Burden, briefSpan, burdensOn } from "../../session/burdens.js";
import type { Combatant } from "../../session/line-up.js";
import { nameIn } from "../../session/scene.js";
import { send, sight, view } from "../../session/session.js";
import { Button } from "../../ui/button.js";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { MechanicsLines } from "../../ui/mechanics-lines.js";
import { combatant, everyone } from "./attention.js";

export function ConditionRules({ name }: { readonly name: string }): VNode | null {
  const mechanics = conditionMechanics(name, sight.value.book);
  return mechanics ? (
    <div>
      <h3>{capitalised(mechanics.name)}</h3>
      <MechanicsLines mechanics={mechanics} />
    </div>
  ) : null;
}

/** A hidden caster's spell is a secret only until the caster is seen. */
function isNameKept({ mark }: Burden): boolean {
  const caster = own(view.value.characters, mark?.by ?? "");
  return mark?.secret === true && (!caster || caster.visibility === "hidden");
}

function BurdenDialog({ id, burden, close }: { id: string; burden: Burden; close: () => void }): VNode {
  const { mark, roundsLeft, label } = burden;
  const others = mark?.does?.filter((words) => !burden.conditions.some((name) => name === words)) ?? [];
  const bearers = everyone.value.filter(({ character }) => character.affectedBy.some((one) => one.id === mark?.id));
  const { book } = sight.value;
  const summary = mark && (mark.by ? findSpell(book.spells, mark.name) : definedCondition(book, mark.name))?.summary;
  const facts = [
    mark?.by && `${mark.name}, from ${nameIn(view.value, mark.by)}`,
    roundsLeft === undefined ? mark && "Lasts until it is ended" : `${span(roundsLeft)} left`,
    isNameKept(burden) && "Players do not see its name",
    !mark && "It follows from the rest of the sheet, and goes with its cause",
  ];
  const end = (effect: string, target?: string) => async (): Promise<unknown> =>
    (await send({ type: "effect.end", effect, target })) && close();
  return (
    <Dialog title={`${combatant(id)?.label}: ${label}`} onClose={close}>
      <p class="muted">{facts.filter(Boolean).join(". ")}.</p>
      {summary && <p>{summary}</p>}
      {burden.conditions.map((name) => (
        <ConditionRules key={name} name={name} />
      ))}
      {others.length > 0 && <p>{capitalised(others.join("; "))}.</p>}
      {!!mark?.tempHp && <p>{mark.tempHp} temporary hit points are left.</p>}
      {mark && (
        <div class="actions">
          {bearers.length > 1 && <Button onClick={end(mark.id)}>End it for all {bearers.length}</Button>}
          <Button kind="primary" onClick={end(mark.id, id)}>
            End it
          </Button>
        </div>
      )}
    </Dialog>
  );
}

interface BurdenChipsProps {
  readonly of: Combatant;
  /** Any more are counted on a button, which calls `onMore`. */
  readonly most?: number;
  readonly onMore?: () => void;
}

/** What a character is under. Each opens its rules, and can be ended there. */
export function BurdenChips({ of: { id, character, label }, most = Infinity, onMore }: BurdenChipsProps): VNode {
  const all = burdensOn(character, view.value);
  const burdens = all.length > most ? all.slice(0, most - 1) : all;
  return (
    <>
      {burdens.map((burden) => {
        const { key, roundsLeft, mark } = burden;
        return (
          <button
            key={key}
            type="button"
            class={`badge burden ${burden.conditions.length > 0 ? "warn" : mark?.by ? "mana" : "neutral"}`}
            aria-haspopup="dialog"
            onClick={() => openDialog((close) => <BurdenDialog {...{ id, burden, close }} />)}
          >
            {isNameKept(burden) && <Icon name="hidden" />}
            <span>{burden.label}</span>
            {roundsLeft !== undefined && <b aria-hidden="true">{briefSpan(roundsLeft)}</b>}
            <span class="unseen">
              on {label}
              {roundsLeft !== undefined && `, ${span(roundsLeft)} left`}
            </span>
          </button>
        );
      })}
      {all.length > burdens.length && (
        <button type="button" class="badge burden neutral" onClick={onMore}>
          +{all.length - burdens.length} <span class="unseen">more on {label}</span>
        </button>
      )}
    </>
  );
}
