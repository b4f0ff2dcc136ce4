// The figures are Open Game Content: see OGL.txt.
import type { SpellRules, Stage, Test } from "../../../core/operations.js";
import { against, condition, type Grimoire, grant, inCase, note, penalty, sap } from "../writing.js";

/** A rune waits until it is triggered, and never touches its own caster. */
function rune(stages: Stage[], only?: Test, hitPoints?: number): SpellRules {
  return {
    durations: [{ for: "10/level", unit: "minutes" }],
    trigger: {
      stages,
      targets: { only: { ...only, isNot: ["caster"] } },
      waits: true,
      ...(hitPoints && { uses: hitPoints, inHitPoints: true }),
    },
  };
}

function summary(deed: string, searchDc: number): string {
  return `A rune in plain view, set off by a glance, a touch or passing by, ${deed}. It reaches 60 feet and spares the attuned and those with the password; a rogue finds or disarms it at DC ${searchDc}.`;
}

const agony = grant([penalty("attack", 4), penalty("checks", 4)], { for: 1, unit: "hours" });

export const symbols: Grimoire = {
  "Symbol of Death": {
    summary: summary("kills, nearest first, up to 150 hit points of creatures", 33),
    ...rune(against("fort", { type: "slay" }), { is: ["living"] }, 150),
  },
  "Symbol of Fear": {
    summary: summary("routs, nearest first, up to 150 hit points of creatures", 31),
    ...rune(against("will", grant([condition("panicked")], { for: "1/level" })), undefined, 150),
  },
  "Symbol of Insanity": {
    summary: summary("drives creatures mad for good, as Insanity does", 33),
    keywords: ["insanity"],
    ...rune(against("will", grant([condition("confused")], { lingers: true }))),
  },
  "Symbol of Pain": {
    summary: summary("fills creatures with agony until an hour after they leave", 30),
    keywords: ["pain"],
    variants: ["leaves"],
    ...rune([
      { save: "fort", if: inCase("none"), do: [agony] },
      { if: inCase("leaves"), irresistible: true, do: [agony] },
    ]),
    leftToTable:
      "The hour runs from the trigger. When a victim who stayed near goes away, trigger it again, as one who leaves.",
  },
  "Symbol of Persuasion": {
    summary: summary("makes creatures your friends, as Charm Monster does", 31),
    ...rune(against("will", grant([note("Takes the caster for a friend")], { for: "1/level", unit: "hours" })), {
      is: ["living"],
    }),
  },
  "Symbol of Sleep": {
    summary: summary("brings a sleep that only magic can cut short", 30),
    keywords: ["sleep"],
    // Not `asleep`, which a blow would end.
    ...rune(against("will", grant([condition("unconscious")], { for: "3d6", times: 10, unit: "minutes" })), {
      hdAtMost: 10,
    }),
  },
  "Symbol of Stunning": {
    summary: summary("stuns, nearest first, up to 150 hit points of creatures", 32),
    ...rune(against("will", grant([condition("stunned")], { for: "1d6" })), undefined, 150),
  },
  "Symbol of Weakness": {
    summary: summary("withers the muscles", 32),
    ...rune(against("fort", sap("str", "3d6"))),
  },
};
