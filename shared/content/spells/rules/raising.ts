// The figures are Open Game Content: see OGL.txt.
import type { Operation, OperationOf, SpellRules, Stage, Test } from "../../../core/operations.js";
import type { Tag } from "../../../core/vocabulary.js";
import { inCase, isNot, lift, one, tell } from "../writing.js";

// The spells that bring back the dead.

const tenYearsALevel = "3650/level";
const soulless: Tag[] = ["construct", "undead"];
const cleansed = lift({ keywords: ["poison", "disease"] });
const renewed: Operation[] = [cleansed, { type: "restore" }, lift({ conditions: ["fatigued", "exhausted"] })];
const losesLevel = "The level that it loses (or 2 Con, at 1st level), which the GM takes from its sheet";

/** Of outsiders, only a native one has a soul apart from its body. */
function mortal(only: Test, ...steps: Operation[]): Stage[] {
  const barred: Tag[] = [...soulless, "elemental", ...(only.isNot ?? [])];
  return [
    { save: "none", if: { ...only, is: ["dead"], isNot: [...barred, "outsider"] }, do: steps },
    { save: "none", if: { ...only, isAll: ["dead", "outsider", "native"], isNot: barred }, do: steps },
  ];
}

function raise(hp: OperationOf<"raise">["hp"]): Operation {
  return { type: "raise", hp };
}

export const raiseDead: SpellRules = {
  targets: one,
  cast: mortal({ deadDaysAtMost: "1/level", ...isNot("slain by death magic") }, cleansed, raise("one a Hit Die")),
  leftToTable: `${losesLevel}, and whether its body is whole and its soul willing.`,
};

export const resurrection: SpellRules = {
  targets: one,
  cast: mortal({ deadDaysAtMost: tenYearsALevel }, ...renewed, raise("full")),
  leftToTable: `${losesLevel}, and whether its soul is willing.`,
};

const outdoesDestruction = lift({ spells: ["Destruction"] });

export const trueResurrection: SpellRules = {
  targets: { ...one, only: { is: ["dead"], isNot: soulless, deadDaysAtMost: tenYearsALevel } },
  cast: [{ save: "none", do: [outdoesDestruction, ...renewed, raise("full")] }],
};

/** A resurrection as one case of a greater spell. */
export function revivesIn(variant: string): Stage[] {
  return mortal({ ...inCase(variant), deadDaysAtMost: tenYearsALevel }, outdoesDestruction, ...renewed, raise("full"));
}

// biome-ignore format: a table
const bodies: readonly (readonly [upTo: number, body: string])[] = [
  [1, "a bugbear: Str +4, Dex +2, Con +2"], [13, "a dwarf: Con +2"], [25, "an elf: Dex +2, Con -2"],
  [26, "a gnoll: Str +4, Con +2"], [38, "a gnome: Str -2, Con +2"], [42, "a goblin: Str -2, Dex +2"], [52, "a half-elf"],
  [62, "a half-orc: Str +2"], [74, "a halfling: Str -2, Dex +2"], [89, "a human"], [93, "a kobold: Str -4, Dex +2, Con -2"],
  [94, "a lizardfolk: Str +2, Con +2"], [98, "an orc: Str +4"], [99, "a troglodyte: Dex -2, Con +4"],
  [100, "whatever the GM chooses"],
];

const newBody = bodies.map(([upTo, body], row) =>
  tell(`It comes back as ${body}.`, { if: { is: ["humanoid"], roll: [(bodies[row - 1]?.[0] ?? 0) + 1, upTo] } }),
);

export const reincarnation: SpellRules = {
  targets: one,
  cast: mortal(
    { deadDaysAtMost: 7, ...isNot("slain by death magic") },
    ...renewed,
    lift({ conditions: ["blinded", "deafened"] }),
    raise("full"),
    ...newBody,
  ).map((stage) => ({ ...stage, die: 100 })),
  leftToTable: `${losesLevel}, and the new body's race and scores in place of the old.`,
};
