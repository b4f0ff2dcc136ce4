import { otherClasses } from "../content/classes/other-classes.js";
import { typeElements, unliving } from "../content/creatures/types.js";
import { castingFeats, type Feat } from "../content/feats/feats.js";
import type { Sheet } from "../core/character.js";
import type { Element } from "../core/operations.js";
import { own } from "../core/records.js";
import { type CreatureType, energies } from "../core/vocabulary.js";

export function typeOf(sheet: Sheet): CreatureType {
  return sheet.undead ? "undead" : (sheet.creatureType ?? "humanoid");
}

export function isUnliving(sheet: Sheet): boolean {
  return unliving.includes(typeOf(sheet));
}

function defenceElements(sheet: Sheet): Element[] {
  const { defences = {}, abilities } = sheet;
  const {
    spellResistance,
    resist = {},
    immune,
    vulnerable = [],
    damageReduction,
    evasion,
    regeneration,
    fastHealing,
  } = defences;
  const all: (Element | false | 0 | undefined)[] = [
    spellResistance && { type: "spellResistance", amount: spellResistance },
    ...energies.map((energy) => resist[energy] && ({ type: "resist", energy, amount: resist[energy] } as const)),
    immune?.length && { type: "immune", to: immune },
    abilities.con === null && !isUnliving(sheet) && { type: "immune", to: ["fortitude"] },
    ...vulnerable.map((energy) => ({ type: "vulnerable", energy }) as const),
    damageReduction && { type: "reduction", ...damageReduction },
    evasion && { type: "evasion", improved: evasion === "improved" },
    regeneration && { type: "regeneration", ...regeneration },
    fastHealing && { type: "fastHealing", amount: fastHealing },
  ];
  return all.filter((element): element is Element => Boolean(element));
}

function armorElements({ armor = {} }: Sheet): Element[] {
  return (["armor", "shield", "natural", "deflection", "dodge", "other"] as const).flatMap((part): Element[] => {
    const amount = armor[part];
    return amount ? [{ type: "modify", to: "ac", amount, bonus: part === "other" ? "untyped" : part }] : [];
  });
}

/** Those of its feats that the rules know, under the names that the sheet has for them. */
export function featsOf({ feats = [] }: Sheet): (Feat & { name: string })[] {
  const byKey = new Map(
    feats.map((name) => [name.toLowerCase().replace(/\s*[(:[]\s*([a-z]+)\s*[)\]]?$/, " ($1)"), name]),
  );
  return [...byKey].flatMap(([key, name]) => {
    const feat = own(castingFeats, key);
    return feat ? [{ ...feat, name }] : [];
  });
}

/** A sheet as the elements that it supplies, by where on it they come from. */
export function sheetElements(sheet: Sheet): { elements: readonly Element[]; source: string; rule: string }[] {
  return [
    {
      elements: [...defenceElements(sheet), ...armorElements(sheet), ...(sheet.elements ?? [])],
      source: "on the sheet",
      rule: "T1",
    },
    ...featsOf(sheet).map(({ elements = [], name }) => ({ elements, source: name, rule: "E10" })),
    ...sheet.classes
      .filter((levels) => own(otherClasses, levels.class)?.casterLevelOnly)
      .map((levels) => ({
        elements: [{ type: "modify", to: "casterLevel", amount: levels.level } as const],
        source: levels.class,
        rule: "E10",
      })),
    ...[typeOf(sheet), ...(sheet.subtypes ?? [])].map((source) => ({
      elements: typeElements[source] ?? [],
      source,
      rule: "E1",
    })),
  ];
}

export function levelOf(sheet: Sheet): number {
  return (
    sheet.level ??
    Math.max(
      1,
      sheet.classes.reduce((sum, { level }) => sum + level, 0),
    )
  );
}
