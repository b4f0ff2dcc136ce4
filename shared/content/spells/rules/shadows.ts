// The figures are Open Game Content: see OGL.txt.
import type { Operation, Stage } from "../../../core/operations.js";
import { against, type Grimoire, inCase, tell } from "../writing.js";
import { spellsAToB } from "./a-b.js";
import { spellsC } from "./c.js";
import { spellsFToG } from "./f-g.js";
import { spellsHToL } from "./h-l.js";

const originals: Grimoire = { ...spellsAToB, ...spellsC, ...spellsFToG, ...spellsHToL };
const lesserBlasts = ["Burning Hands", "Fireball", "Ice Storm", "Lightning Bolt"];

/** A spell's damage: whole for those who believe in it, and only its real part for the rest. */
function imitation(name: string, percent: number): Stage {
  const steps = originals[name]?.cast?.flatMap((stage) => stage.do) ?? [];
  const harms = steps.filter((step) => step.type === "damage");
  return {
    if: inCase(name),
    save: harms.some(({ half }) => half) ? "ref" : "none",
    do: harms.flatMap((harm): Operation[] => [
      { ...harm, if: { previous: "failed" } },
      { ...harm, times: percent / 100, if: { previous: "saved" } },
    ]),
  };
}

function shadowOf(kind: string, level: number, percent: number, blasts: string[] = []): Grimoire[string] {
  const belief = against(
    "will",
    tell(`It sees through the shadow, which is ${percent}% real to it.`, { on: "saved" }),
    tell("It takes the shadow for real."),
  );
  return {
    summary: `Shadow stuff imitates a wizard's ${kind} of up to level ${level}, at this spell's DC. Those who see through it, as objects always do, take ${percent}% of the damage.`,
    cast: [...belief, ...blasts.map((name) => imitation(name, percent))],
    ...(blasts.length > 0 && { variants: blasts, durations: [{ for: 0, if: inCase(...blasts) }] }),
    leftToTable: `What the imitated spell does${blasts.length > 0 ? ", unless it is one of this spell's cases" : ""}.`,
  };
}

export const shadows: Grimoire = {
  Shades: shadowOf("conjuration", 8, 80),
  "Shadow Conjuration": shadowOf("summoning or creation", 3, 20),
  "Shadow Conjuration, Greater": shadowOf("summoning or creation", 6, 60),
  "Shadow Evocation": shadowOf("evocation", 4, 20, lesserBlasts),
  "Shadow Evocation, Greater": shadowOf("evocation", 7, 60, [...lesserBlasts, "Chain Lightning", "Cone of Cold"]),
};
