// The figures are Open Game Content: see OGL.txt.
import type { Power } from "../../core/arsenal.js";
import type { Formula } from "../../core/formula.js";
import { count } from "../../core/words.js";
import { against, at, damage, does, forbid, grant, note, penalty } from "../spells/writing.js";

export const airMastery = "Air mastery: flying foes are at -1 to hit and to damage it";

const forms = {
  Whirlwind: { where: "", casting: 15, leaver: "A flier" },
  Vortex: { where: " under water", casting: 10, leaver: "It" },
};

/** A spinning form, which deals `touch` to those it meets and `held` each round to those it carries off. */
export function whirlwind(
  name: keyof typeof forms,
  dc: number,
  touch: Formula,
  held: Formula,
  rounds: number,
  height: number,
): Power {
  const { where, casting, leaver } = forms[name];
  const carried = grant(
    [
      penalty("dex", 4),
      penalty("attack", 2),
      forbid("movement"),
      { type: "castingCheck", amount: casting },
      note(`Carried along. ${leaver} gets free by Reflex DC ${dc}, tried each round`),
      at("caster's turn", does(damage(held, "untyped"))),
    ],
    { for: rounds },
  );
  return {
    name,
    about: `Once in 10 minutes it spins${where} for at most ${count(rounds, "round")}, 10 to ${height} ft. tall, provoking nobody and making no attacks. Use this on each smaller creature that it meets. At ground level it hides all within a cloud half as wide as it is tall (Concentration DC 15 + spell level).`,
    action: "free",
    dc,
    stages: [...against("ref", damage(touch, "untyped")), ...against("ref", carried)],
  };
}
