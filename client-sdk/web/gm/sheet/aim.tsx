import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../../shared/core/words.js";
import type { Mechanics } from "../../../../shared/view/mechanics/mechanics.js";
import type { Command } from "../../../index.js";
import { send } from "../../session/session.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { CheckField } from "../../ui/fields.js";
import { MechanicsLines } from "../../ui/mechanics-lines.js";
import { combatant, lineUp, roomy, selectedIds } from "../fight/attention.js";
import { stateOf } from "../fight/burdens.js";
import type { Combatant } from "../fight/line-up.js";

interface AimProps {
  readonly title: string;
  readonly by: string;
  /** What it does. */
  readonly about?: Mechanics;
  /** `one`: a click on a name sends it. `several`: names are ticked first. `either` starts as `one`. */
  readonly takes: "one" | "several" | "either";
  readonly commandFor: (targets: string[]) => Command;
  readonly close: () => void;
  /** Its other choices. */
  readonly children?: ComponentChildren;
}

/** The other side first, and the actor itself last. */
function sidesFor(by: string): Record<string, readonly Combatant[]> {
  const isOpen = ({ character }: Combatant): boolean => character.visibility === "open";
  const actor = combatant(by);
  const { present, waiting } = lineUp.value;
  const opposed = (one: Combatant): boolean => actor !== undefined && isOpen(one) !== isOpen(actor);
  const others = present.filter(({ id }) => id !== by);
  return {
    "The other side": others.filter(opposed),
    "Its own side": [...others.filter((one) => !opposed(one)), ...present.filter(({ id }) => id === by)],
    "Not in this fight": waiting,
  };
}

/** Picks whom something is aimed at, and sends it. */
export function Aim({ title, by, about, takes, commandFor, close, children }: AimProps): VNode {
  const [ticked, setTicked] = useState(takes === "one" ? [] : selectedIds());
  const [several, setSeveral] = useState(takes === "several" || ticked.length > 1);
  const go = async (targets: string[]): Promise<unknown> => (await send(commandFor(targets))) && close();
  const tick = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  return (
    <Dialog wide title={title} onClose={close}>
      {about && (
        <div class="small">
          <MechanicsLines mechanics={about} />
        </div>
      )}
      {roomy.value ? (
        children
      ) : (
        <details class="fold">
          <summary>Real dice and other choices</summary>
          <div class="stack">{children}</div>
        </details>
      )}
      {takes === "either" && <CheckField label="Several targets, or none" value={several} onChange={setSeveral} />}
      {Object.entries(sidesFor(by)).map(
        ([side, combatants]) =>
          combatants.length > 0 && (
            <fieldset key={side} class="field">
              <legend class="field-label">{side}</legend>
              <div class="fight-choices">
                {combatants.map(({ id, label, character }) => (
                  <Button
                    key={id}
                    class="creature-target"
                    aria-pressed={several ? ticked.includes(id) : undefined}
                    onClick={() => (several ? tick(id) : go([id]))}
                  >
                    {label}{" "}
                    <small>
                      {[`AC ${character.armorClass.normal}`, stateOf(character) ?? `${character.hp} hp`].join(" · ")}
                    </small>
                  </Button>
                ))}
              </div>
            </fieldset>
          ),
      )}
      {several && (
        <div class="actions">
          <Button kind="primary" onClick={() => go(ticked)}>
            Use it on {ticked.length === 0 ? "nobody" : count(ticked.length, "target")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
