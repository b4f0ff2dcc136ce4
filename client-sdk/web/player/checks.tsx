import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signed } from "../../../shared/core/words.js";
import { holds } from "../../../shared/history/seat.js";
import type { CheckView } from "../../../shared/view/sheet/view.js";
import { nameIn, useScene } from "../session/scene.js";
import { send } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Form, NumberField } from "../ui/fields.js";
import { Figure } from "../ui/figure.js";
import "./player.css";

function DueCheck({ check: { id, who, name, spell, roll, bonus, dc } }: { readonly check: CheckView }): VNode {
  const { view, live } = useScene();
  const [face, setFace] = useState<number>();
  const title = `${nameIn(view, who)}'s ${name}`;
  return (
    <li class="due-check">
      <p>
        <b>{title}</b>
        {spell && ` (${spell})`}: d20{" "}
        <Figure path={["checks", id, "bonus"]} label={`Bonus to ${title}`}>
          {signed(bonus)}
        </Figure>
        {dc !== undefined && (
          <>
            {" "}
            against <Figure path={["checks", id, "dc"]} label={`DC of ${title}`} />
          </>
        )}
      </p>
      <Form
        class="due-check-dice"
        onSubmit={() => send({ type: "check.roll", check: id, rolls: { [roll]: face as number } })}
      >
        <NumberField
          hideLabel
          label={`The d20 for ${title}`}
          placeholder="d20"
          required
          disabled={!live}
          min={1}
          max={20}
          value={face}
          onChange={setFace}
        />
        <Button type="submit" kind="primary" disabled={!live}>
          Enter
        </Button>
        <Button disabled={!live} onClick={() => send({ type: "check.roll", check: id })}>
          Roll for me
        </Button>
      </Form>
    </li>
  );
}

/** The checks that wait for this seat's real dice. */
export function DueChecks(): VNode | null {
  const { view, sight, seat } = useScene();
  const due = view.checks.filter(({ who }) => holds(sight, seat, who));
  if (due.length === 0) return null;
  return (
    <ul class="due-checks" aria-label="Checks to roll">
      {due.map((check) => (
        <DueCheck key={check.id} check={check} />
      ))}
    </ul>
  );
}
