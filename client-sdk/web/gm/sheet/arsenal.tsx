import type { VNode } from "preact";
import { notation } from "../../../../shared/core/formula.js";
import { own } from "../../../../shared/core/records.js";
import { count, signed, span } from "../../../../shared/core/words.js";
import { openCast } from "../../cast/cast-dialog.js";
import { sight, view } from "../../session/session.js";
import type { Combatant } from "../fight/line-up.js";
import { aimAttack } from "./attack.js";
import { Deed, Part } from "./parts.js";
import { aimPower } from "./strikes.js";

function Attacks({ id: by, character }: Combatant): VNode {
  const attacks = (own(sight.value.characters, by)?.sheet.attacks ?? []).map((attack, index) => ({
    attack,
    bonuses: character.attacks?.[index]?.bonuses ?? [],
    damage: character.attacks?.[index]?.damage,
  }));
  const routines = [...new Set(attacks.map(({ attack }) => attack.routine ?? 1))].map((routine) =>
    attacks.filter(({ attack }) => (attack.routine ?? 1) === routine),
  );
  const rows = routines.flatMap((routine) => {
    const [first] = routine;
    const blows = routine.map(
      ({ attack, bonuses }) => `${attack.name}${bonuses.length > 1 ? ` ×${bonuses.length}` : ""}`,
    );
    return [
      ...routine.map(({ attack, bonuses, damage }) => (
        <Deed
          key={`${attack.routine} ${attack.name}`}
          name={attack.name}
          facts={[
            bonuses.map(signed).join("/"),
            [damage, ...(attack.extra ?? []).map(({ amount, kind }) => `${notation(amount)} ${kind}`)]
              .filter(Boolean)
              .join(" and "),
            attack.ranged && "ranged",
            attack.touch && "touch",
            attack.dc !== undefined && `DC ${attack.dc} on a hit`,
          ]}
          onClick={() => aimAttack({ by, attack, bonuses })}
        />
      )),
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

function Powers({ id: by, character }: Combatant): VNode {
  const rows = (own(sight.value.characters, by)?.sheet.powers ?? []).map((power, index) => {
    const { name, about = "", recharge, action } = power;
    const { dc, left, readyAt = 0 } = character.powers?.[index] ?? {};
    const wait = readyAt - view.value.clock;
    return (
      <Deed
        key={name}
        name={name}
        spent={wait > 0 || left === 0}
        facts={[
          wait > 0 && `ready in ${span(wait)}`,
          left !== undefined && `${left} left today`,
          about,
          dc !== undefined && `DC ${dc}`,
          wait <= 0 && recharge !== undefined && `recharges in ${notation(recharge)} rounds`,
          action && action !== "standard" && `${action} action`,
        ]}
        onClick={() => aimPower(by, power, about)}
      />
    );
  });
  return <Part title="Special attacks" rows={rows} />;
}

function Sources({ id: by, character: { sources = [] } }: Combatant): VNode {
  const rows = (innate: boolean): VNode[] =>
    sources
      .filter(({ from }) => (from === "innate") === innate)
      .map(({ from, spell, left, casterLevel }) => (
        <Deed
          key={`${from} ${spell}`}
          name={innate ? spell : from}
          spent={left === 0}
          facts={[
            !innate && !from.includes(spell) && spell,
            left === undefined ? "at will" : innate ? `${left} left` : count(left, "charge"),
            !innate && `caster level ${casterLevel}`,
          ]}
          onClick={() => openCast({ type: "cast", by, spell, from })}
        />
      ));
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
