// The figures are Open Game Content: see OGL.txt.
import type { Operation, OperationOf, SpellRules, Stage, Test } from "../../../core/operations.js";
import { against, blast, condition, grant, inCase, isNot, sap, tell } from "../writing.js";

// The seven colours, in the order in which they are met.
const colours: Readonly<Record<string, Stage>> = {
  red: { save: "ref", do: [blast(20, "fire")] },
  orange: { save: "ref", do: [blast(40, "acid")] },
  yellow: { save: "ref", do: [blast(80, "electricity")] },
  green: { save: "fort", keywords: ["poison"], do: [{ type: "slay" }, sap("con", "1d6", { on: "saved" })] },
  blue: { save: "fort", keywords: ["petrification"], do: [grant([condition("petrified")], { lingers: true })] },
  indigo: {
    save: "will",
    keywords: ["insanity", "mind-affecting"],
    do: [grant([condition("confused")], { lingers: true })],
  },
  violet: { save: "will", do: [tell("It is sent to another plane.")] },
};

/** Each colour, for a target that passes one of its tests. */
function beams(tests: (colour: string, face: number) => Test[]): Stage[] {
  return Object.entries(colours).map(([colour, stage], index) => ({
    ...stage,
    if: isNot("dead", "caster"),
    do: tests(colour, index + 1).flatMap((test) => stage.do.map((step): Operation => ({ ...step, if: test }))),
  }));
}

export const prismaticSpray: SpellRules = {
  variants: Object.keys(colours),
  cast: [
    ...against("none", grant([condition("blinded")], { for: "2d4", if: { hdAtMost: 8 } })),
    { if: inCase("none"), die: 8, twiceOnHighest: true, do: [] },
    ...beams((colour, face) => [{ roll: [face, face] }, inCase(colour)]),
  ],
};

/** `blindness` is how long it blinds the weak who look at it. */
export function prismaticBarrier(blindness: Pick<OperationOf<"grant">, "for" | "unit" | "times">): SpellRules {
  const glare = grant([condition("blinded")], { ...blindness, if: { hdAtMost: 7, isNot: ["caster"] } });
  return {
    variants: [...Object.keys(colours), "looks"],
    stands: true,
    resistible: true,
    undispellable: true,
    cast: [{ save: "none", keywords: ["sight"], do: [glare] }],
    trigger: {
      stages: [
        { if: inCase("looks"), keywords: ["sight"], do: [glare] },
        ...beams((colour) => [inCase("none", colour)]),
      ],
    },
    leftToTable:
      "What it keeps out, and which colours still stand: trigger those one by one. Spell resistance is checked once, so the table checks it for each further colour.",
  };
}
