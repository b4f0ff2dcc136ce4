import type { VNode } from "preact";
import type { Character } from "../../../shared/core/character.js";
import { own } from "../../../shared/core/records.js";
import { count, span } from "../../../shared/core/words.js";
import { bodyOf } from "../../../shared/rules/collect.js";
import { standingOf } from "../../../shared/rules/powers.js";
import { innateSource, sourcesOf, unquickened } from "../../../shared/systems/innate/sources.js";
import { attackMechanics, powerMechanics } from "../../../shared/view/mechanics/creatures.js";
import { openCast } from "../cast/cast-dialog.js";
import type { Combatant } from "../session/line-up.js";
import { sight, view } from "../session/session.js";
import { aimAttack } from "./attack.js";
import { Deed, Part } from "./parts.js";
import { aimPower } from "./strikes.js";

function Attacks({ id: by, character }: Combatant): VNode {
  const actor = sight.value.characters[by] as Character;
  const attacks = (bodyOf(actor).attacks ?? []).map((attack, index) => ({
    attack,
    bonuses: character.attacks?.[index]?.bonuses ?? [],
  }));
  const routines = [...new Set(attacks.map(({ attack }) => attack.routine ?? 1))].map((routine) =>
    attacks.filter(({ attack }) => (attack.routine ?? 1) === routine),
  );
  const rows = routines.flatMap((routine) => {
    const [first] = routine;
    const blows = routine.map(({ attack: { name }, bonuses: { length } }) =>
      length > 1 ? `${name} ×${length}` : name,
    );
    return [
      ...routine.map(({ attack, bonuses }) => {
        const about = attackMechanics(actor, attack);
        return (
          <Deed
            key={`${attack.routine} ${attack.name}`}
            name={attack.name}
            facts={[about.brief, attack.onHit && "more on a hit"]}
            onClick={() => aimAttack({ by, attack, bonuses, about })}
          />
        );
      }),
      first && routine.flatMap(({ bonuses }) => bonuses).length > 1 && (
        <Deed
          key={first.attack.routine ?? 1}
          name="Full attack"
          facts={[blows.join(", ")]}
          onClick={() => aimAttack({ by, ...first, full: true })}
        />
      ),
    ];
  });
  return <Part title="Attacks" rows={rows} />;
}

function Powers({ id: by }: Combatant): VNode {
  const actor = sight.value.characters[by] as Character;
  const rows = (bodyOf(actor).powers ?? []).map((power) => {
    const { name, recharge, action = "standard" } = power;
    const { left, readyAt = 0 } = standingOf(actor, power);
    const wait = readyAt - view.value.clock;
    const about = powerMechanics(actor, power);
    return (
      <Deed
        key={name}
        name={name}
        spent={wait > 0 || left === 0}
        facts={[
          wait > 0 ? `ready in ${span(wait)}` : recharge !== undefined && "ready",
          left !== undefined && `${left} left today`,
          action !== "standard" && `${action} action`,
          about.brief,
        ]}
        onClick={() => aimPower(by, power, about)}
      />
    );
  });
  return <Part title="Special attacks" rows={rows} />;
}

function Sources({ id: by }: Combatant): VNode {
  const actor = sight.value.characters[by] as Character;
  const sources = sourcesOf(actor);
  const rows = (innate: boolean): VNode[] =>
    sources
      .filter(({ from }) => (from === innateSource) === innate)
      .map(({ key, from, spell, left, casterLevel, recharge, quickened, note }) => {
        const wait = (own(actor.readyAt, key) ?? 0) - view.value.clock;
        const uses = left === undefined ? "at will" : innate ? `${left} left` : count(left, "charge");
        const keepsQuickened = !quickened && sources.some((other) => other.quickened && other.spell === spell);
        return (
          <Deed
            key={key}
            name={innate ? spell : from}
            spent={wait > 0 || left === 0}
            facts={[
              !innate && !from.includes(spell) && spell,
              wait > 0 ? `ready in ${span(wait)}` : recharge ? "ready" : uses,
              quickened && "quickened",
              !innate && `caster level ${casterLevel}`,
              note,
            ]}
            onClick={() => openCast({ type: "cast", by, spell, from, ...(keepsQuickened && { as: unquickened }) })}
          />
        );
      });
  return (
    <>
      <Part title="Spell-like abilities" rows={rows(true)} />
      <Part title="Items" rows={rows(false)} />
    </>
  );
}

/** All that it can do without a spellbook. */
export function Arsenal(one: Combatant): VNode {
  return (
    <>
      <Attacks {...one} />
      <Powers {...one} />
      <Sources {...one} />
    </>
  );
}
