// The figures are Open Game Content: see OGL.txt.
import type { Formula } from "../../../core/formula.js";
import type { Element, ElementOf, Operation, OperationOf, SpellRules, Stage } from "../../../core/operations.js";
import { against, at, blast, bonus, grant, immune, is, onePerLevel, suspends } from "../writing.js";
import { slowed } from "./families.js";

// The spells that come in fours, one for each side of alignment.

export type Side = "good" | "evil" | "lawful" | "chaotic";
type Grant = OperationOf<"grant">;
export const opposite = { good: "evil", evil: "good", lawful: "chaotic", chaotic: "lawful" } as const;

/** Slowing comes in a stage of its own, so that Freedom of Movement keeps off that alone. */
function slows({ elements }: Grant): boolean {
  return elements === slowed;
}

/** A burst that hurts one side, and the neutral by half. `ailment` befalls a foe who fails the save. */
export function smites(foe: Side, ailment: Element[], rounds: Formula): SpellRules {
  const usual = "1d8/2 levels max 5";
  const afflicts = grant(ailment, { for: rounds, if: is(foe) });
  const harms = [
    blast(usual, "untyped", { if: { is: [foe], isNot: ["outsider"] } }),
    blast("1d6/level max 10", "untyped", { if: { isAll: [foe, "outsider"] } }),
    blast(usual, "untyped", { times: 0.5, if: { isNot: [foe, opposite[foe]] } }),
  ];
  return {
    variants: [foe, `${foe} outsider`, "neutral"],
    says: { [foe]: [foe], [`${foe} outsider`]: [foe, "outsider"], neutral: ["neutral"] },
    cast: slows(afflicts)
      ? [...against("will", ...harms), { if: { previous: "failed" }, keywords: ["hindrance"], do: [afflicts] }]
      : against<Operation>("will", ...harms, afflicts),
  };
}

/** A word that afflicts all but its own side: `ailments` come at the caster's level in Hit Dice, 1 below and 5 below. */
export function wordOf(side: Side, ...ailments: [Grant, Grant, Grant]): SpellRules {
  const below = ["1/level", "1/level - 1", "1/level - 5"];
  const away = "away from home";
  const rungs = ailments.map((ailment, rung) => ({ ...ailment, if: { hdAtMost: below[rung] } }));
  return {
    targets: { only: { isNot: [side], hdAtMost: "1/level" } },
    variants: [away],
    cast: [
      // First, as the word leaves its hearers deaf.
      ...rungs.filter(slows).map((rung): Stage => ({ save: "none", keywords: ["hearing", "hindrance"], do: [rung] })),
      {
        save: "none",
        keywords: ["hearing"],
        do: [
          ...rungs.filter((rung) => !slows(rung)),
          { type: "slay", if: { is: ["living", "undead"], hdAtMost: "1/level - 10" } },
        ],
      },

      {
        save: "will",
        if: { is: ["extraplanar", "summoned"], isNot: ["dead"], variant: ["none"] },
        saveModifiers: [{ amount: -4 }],
        do: [{ type: "banish" }],
      },
    ],
  };
}

export const shieldsMind: Element[] = [immune("possession"), suspends("charm", "control")];

/** A ward against one side. `rebuke` is what a foe suffers for striking the bearer in melee. */
export function auraAgainst(foe: Side, rebuke: ElementOf<"moment">["stages"]): SpellRules {
  const stages = rebuke.map((stage) => ({ ...stage, if: is(foe) }));
  return {
    targets: onePerLevel,
    cast: against(
      "none",
      grant([
        bonus("ac", 4, "deflection"),
        bonus("saves", 4, "resistance"),
        { type: "spellResistance", amount: 25, against: [foe, `${foe} creature`] },
        ...shieldsMind,
        at("struck in melee", stages),
      ]),
    ),
  };
}
