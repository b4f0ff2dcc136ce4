import type { Element, Operation, SpellRules, Stage, Test } from "../core/operations.js";
import { own } from "../core/records.js";
import type { Amount, Buff, Impact, Scaling, Spell } from "../core/spell.js";
import { damageKinds } from "../core/vocabulary.js";

// `impact` and `buff` are the short ways to write a spell's rules. This spells them out.

function partsOf({ flat, each, every = 1, cap }: Scaling = {}, die = "", after = 0): string[] {
  const growth = `/${every} levels after ${after}${cap === undefined ? "" : ` max ${cap}`}`;
  return [...(flat ? [`${flat}${die}`] : []), ...(each ? [`${each}${die}${growth}`] : [])];
}

function formulaOf({ dice, bonus }: Amount): string {
  return [...(dice ? partsOf(dice.count, `d${dice.sides}`) : []), ...partsOf(bonus)].join(" + ") || "0";
}

function operationsOf(impact: Impact, times = 1): Operation[] {
  const { saved, spares, arcs, drains, slays } = impact;
  const amount = formulaOf(impact.amount);
  if (impact.kind === "heal") return [{ type: "heal", amount }];
  const energy = damageKinds.find((known) => known === impact.energy.toLowerCase()) ?? "untyped";
  const hurt = {
    type: "damage",
    amount,
    energy,
    spares,
    arcs,
    drains,
    times: impact.halved ? times / 2 : times,
  } as const;
  if (slays) return [{ type: "slay" }, { ...hurt, on: "saved" }];
  if (!impact.save || !saved) return [{ ...hurt, on: "always" }];
  if (typeof saved === "object") return [hurt, { ...hurt, amount: formulaOf(saved), on: "saved" }];
  return [{ ...hurt, half: saved === "half" }];
}

/** The impact as the undead meet it, if it touches them. */
function onUndead(impact: Impact): Impact | undefined {
  const { undead } = impact;
  if (typeof undead === "object") return { ...impact, amount: undead };
  if (undead !== "swap") return undead === "immune" ? undefined : impact;
  return impact.kind === "heal"
    ? { ...impact, kind: "damage", save: "will", saved: "half" }
    : { ...impact, kind: "heal" };
}

function impactStages(impact: Impact, when: Test, usualSave: Stage["save"], grants: readonly Operation[]): Stage[] {
  const cases: [Test, Impact | undefined, number?][] = impact.undead
    ? [
        [{ isNot: ["undead"] }, impact.undead === "only" ? undefined : impact],
        [{ is: ["undead"] }, onUndead(impact), impact.undead === "double" ? 2 : 1],
      ]
    : [[{}, impact]];
  return cases.flatMap(([kind, met, times]): Stage[] => {
    if (!met) return [];
    const test = { ...when, ...kind };
    const save = met.kind === "heal" ? "none" : (met.save ?? (grants.length > 0 ? usualSave : "none"));
    const last = { if: test, save, dc: met.fixedDc, do: [...operationsOf(met, times), ...grants] } as const;
    return met.firstSave
      ? [
          { ...last, save: met.firstSave, do: [] },
          { ...last, if: { ...test, previous: "failed" } },
        ]
      : [last];
  });
}

function elementsOf({ modifiers = [], tempHp }: Buff): Element[] {
  return [
    ...modifiers.map(
      ({ to, amount, type, penalty }): Element => ({
        type: "modify",
        to,
        amount: formulaOf(amount),
        penalty,
        bonus: type,
      }),
    ),
    ...(tempHp ? [{ type: "tempHp", amount: formulaOf(tempHp) } as const] : []),
  ];
}

export function spelledOutRules({ impact, buff, defence }: Pick<Spell, "impact" | "buff" | "defence">): SpellRules {
  const variants = [...new Set([impact, buff].flatMap((form) => Object.keys(form?.variants ?? {})))];
  const usualSave = (defence.harmless ? undefined : defence.save) ?? "none";
  const [cast, later]: [Stage[], Stage[]] = [[], []];
  for (const variant of ["none", ...variants]) {
    const when = variants.length > 0 ? { variant: [variant] } : {};
    const chosen = own(impact?.variants, variant);
    const hit = impact && (chosen ? { ...impact, ask: undefined, ...chosen } : impact);
    const boon = own(buff?.variants, variant) ?? buff;
    const on = defence.negates ? "failed" : "always";
    const grants: Operation[] = boon ? [{ type: "grant", elements: boon.ask ? [] : elementsOf(boon), on }] : [];
    const settled = hit?.ask ? undefined : hit;
    if (settled && settled.when !== "cast") later.push(...impactStages(settled, when, "none", []));
    if (settled && settled.when !== "trigger") cast.push(...impactStages(settled, when, usualSave, grants));
    else if (boon) cast.push({ if: when, save: hit?.save ? "none" : usualSave, do: grants });
  }
  const { shots } = impact ?? {};
  const targets = shots && { count: partsOf(shots, "", shots.after).join(" + ") || "0", shots: true };
  return {
    ...(targets && { targets }),
    ...((cast.length > 0 || impact?.ask) && { cast }),
    ...(impact && (later.length > 0 || impact.when !== "cast") && { trigger: { stages: later, targets } }),
    ...(variants.length > 0 && { variants }),
    ask: impact?.ask ?? buff?.ask,
    leftToTable: impact?.note ?? buff?.note,
  };
}
