import type { VNode } from "preact";
import { rulesOf } from "../../../../shared/catalogue/spell-rules.js";
import { findSpell } from "../../../../shared/engine.js";
import { send, sight } from "../../session/session.js";
import { stateOf } from "../fight/burdens.js";
import type { Combatant } from "../fight/line-up.js";
import { Deed, Part } from "./parts.js";
import { aimStrike } from "./strikes.js";

/** What is easily forgotten on its turn. */
export function Due({ id, character }: Combatant): VNode {
  const strikes = character.effects.map((effect) => {
    const spell = findSpell(sight.value.book.spells, effect.spell);
    return (
      spell &&
      rulesOf(spell).trigger && (
        <Deed
          key={effect.id}
          name={effect.spell}
          facts={["next strike", effect.usesLeft !== undefined && `${effect.usesLeft} left`]}
          onClick={() => aimStrike(id, effect, spell)}
        />
      )
    );
  });
  const aid = stateOf(character) === "Dying" && (
    <Deed
      key="aid"
      name="Stabilise"
      facts={["after a Heal check, DC 15"]}
      onClick={() => send({ type: "stabilize", target: id })}
    />
  );
  return <Part title="Due" rows={[aid, ...strikes]} />;
}
