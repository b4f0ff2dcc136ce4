import type { ComponentChildren, VNode } from "preact";
import { rulesOf } from "../../../shared/catalogue/spell-rules.js";
import { list } from "../../../shared/core/words.js";
import { findFullSpell as findSpell, type FullSpell as Spell } from "../../../shared/systems/spells.js";
import type { EffectView } from "../../../shared/view/sheet/character-view.js";
import { combatant } from "../gm/fight/attention.js";
import { stateOf } from "../session/burdens.js";
import type { Combatant } from "../session/line-up.js";
import { seat, send, sight, view } from "../session/session.js";
import { Deed, Part } from "./parts.js";
import { aimStrike, strikeOf } from "./strikes.js";

function runningSpell(by: string, id: string): [EffectView, Spell] | undefined {
  const effect = view.value.characters[by]?.effects.find((one) => one.id === id);
  const spell = effect && findSpell(sight.value.book.spells, effect.spell);
  return effect && spell && rulesOf(spell).trigger ? [effect, spell] : undefined;
}

interface DueProps extends Combatant {
  /** Leaves out the spells that could strike but are not due. */
  readonly dueOnly?: boolean;
}

/** What is easily forgotten in its turn: spells that strike again, its own or on it, and first aid. */
export function Due({ id, character, dueOnly }: DueProps): VNode {
  const { offers, encounter } = view.value;
  const isGm = seat.value.role === "gm";
  const due = offers.filter(({ by }) => by === id || (isGm && id === encounter?.acting));
  const repeats = due.map(({ by, effect, spell, targets: struck }) => {
    const running = runningSpell(by, effect);
    const targets = struck.filter((target) => view.value.characters[target]?.status !== "dead");
    return (
      running &&
      targets.length > 0 && (
        <Deed
          key={`again ${effect}`}
          name={`${spell} strikes ${list(targets.map((target) => combatant(target)?.label ?? target))}`}
          facts={[]}
          onClick={() => send(strikeOf(by, ...running, targets))}
        />
      )
    );
  });
  const strikes = (isDue: boolean): ComponentChildren[] =>
    character.effects.map(({ id: effect, spell, usesLeft }) => {
      const running = runningSpell(id, effect);
      return (
        running &&
        due.some((offer) => offer.effect === effect) === isDue && (
          <Deed
            key={effect}
            name={`Aim ${spell}`}
            facts={[usesLeft !== undefined && `${usesLeft} left`]}
            onClick={() => aimStrike(id, ...running)}
          />
        )
      );
    });
  const aid = isGm && stateOf(character) === "Dying" && (
    <Deed
      key="aid"
      name="Stabilise"
      facts={["after a Heal check, DC 15"]}
      onClick={() => send({ type: "stabilize", target: id })}
    />
  );
  return (
    <>
      <Part title="Due this turn" rows={[aid, ...repeats, ...strikes(true)]} />
      {!dueOnly && <Part title="Spells that strike again" rows={strikes(false)} />}
    </>
  );
}
