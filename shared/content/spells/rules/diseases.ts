// The figures are Open Game Content: see OGL.txt.
import type { ElementOf, SpellRules } from "../../../core/operations.js";
import { roundsIn } from "../../../core/words.js";
import { at, condition, grant, inCase, sap } from "../writing.js";

type Step = ElementOf<"moment">["stages"][number];

interface Disease {
  readonly dc: number;
  /** What one failed save does. */
  readonly bout: Pick<Step, "do" | "die">;
  /** A further save that a bout may call for. */
  readonly worse?: Pick<Step, "do" | "if">;
}

const diseases: Readonly<Record<string, Disease>> = {
  "blinding sickness": {
    dc: 16,
    // The stage's own die is the 1d4, so that the next stage can ask what it showed.
    bout: { die: 4, do: [1, 2, 3, 4].map((points) => sap("str", points, { if: { roll: [points, points] } })) },
    worse: { if: { roll: [2, 4], isNot: ["blinded"] }, do: [grant([condition("blinded")], { lingers: true })] },
  },
  "cackle fever": { dc: 16, bout: { do: [sap("wis", "1d6")] } },
  "filth fever": { dc: 12, bout: { do: [sap("dex", "1d3"), sap("con", "1d3")] } },
  mindfire: { dc: 12, bout: { do: [sap("int", "1d4")] } },
  "red ache": { dc: 15, bout: { do: [sap("str", "1d6")] } },
  shakes: { dc: 13, bout: { do: [sap("dex", "1d8")] } },
  "slimy doom": {
    dc: 14,
    bout: { do: [sap("con", "1d4")] },
    worse: { do: [{ type: "restore", ability: "con", amount: 1 }, sap("con", 1, { drain: true })] },
  },
};

function worsens({ dc, worse }: Disease, variant: string): Step[] {
  return worse ? [{ ...worse, save: "fort", dc, if: { ...worse.if, previous: "failed", variant: [variant] } }] : [];
}

export const contagion: SpellRules = {
  variants: Object.keys(diseases),
  ask: "Name the disease.",
  cast: Object.entries(diseases).flatMap(([name, disease]) => {
    const { dc, bout } = disease;
    const keywords = ["disease"] as const;
    const daily = at(
      "own turn",
      [
        { ...bout, save: "fort", dc, keywords, do: [...bout.do, { type: "end", on: "always", twice: true }] },
        ...worsens(disease, name),
      ],
      { every: roundsIn.day },
    );
    return [
      { ...bout, save: "fort", keywords, if: inCase(name), do: [...bout.do, grant([daily])] },
      ...worsens(disease, name),
    ];
  }),
};
