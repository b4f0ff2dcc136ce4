import { abilities, abilityNames, saveNames, saves } from "../core/abilities.js";
import type { ClassLevels } from "../core/character.js";
import { some } from "../core/review.js";
import type { Sheet } from "../core/sheet.js";
import { capitalised, count, list, signed } from "../core/words.js";
import { levelOf } from "../rules/scores.js";
import { typeOf } from "../rules/sheet-elements.js";

function describeClass({ class: id, level, specialty, prohibited, domains, advances }: ClassLevels): string {
  const parts = [
    `${capitalised(id)} ${level}`,
    specialty && `specialty ${specialty}`,
    prohibited && `prohibited ${list(prohibited)}`,
    domains && `domains ${list(domains)}`,
    advances && `advances ${list(advances)}`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

function defencesOf({ defences = {} }: Sheet): (string | false | 0 | undefined)[] {
  const { spellResistance, damageReduction, resist = {}, immune, vulnerable, regeneration, fastHealing } = defences;
  return [
    spellResistance && `spell resistance ${spellResistance}`,
    damageReduction && `damage reduction ${damageReduction.amount}/${damageReduction.unless ?? "-"}`,
    ...Object.entries(resist).map(([energy, amount]) => `resists ${energy} ${amount}`),
    immune && `immune to ${list(immune)}`,
    vulnerable && `vulnerable to ${list(vulnerable)}`,
    regeneration && `regeneration ${regeneration.amount}`,
    fastHealing && `fast healing ${fastHealing}`,
    defences.evasion && "evasion",
  ];
}

function line(heading: string, parts: readonly (string | false | 0 | undefined)[] = []): string[] {
  const said = parts.filter((part): part is string => Boolean(part));
  return said.length > 0 ? [`${heading}: ${some(said)}.`] : [];
}

/** An imported sheet, for its review. */
export function describe(sheet: Sheet, format: string): string[] {
  const { name, hp, size, subtypes, alignment, speed, baseAttack = 0, armor = {}, spells = [] } = sheet;
  const kind = [size, typeOf(sheet), subtypes && `(${subtypes.join(", ")})`].filter(Boolean).join(" ");
  const { maxDex: _maxDex, ...bonuses } = armor;
  return [
    `${name}, ${format}: level ${levelOf(sheet)}, ${count(hp, "hit point")}.`,
    `${[capitalised(kind), alignment, speed !== undefined && `speed ${speed} ft.`, `base attack ${signed(baseAttack)}`].filter(Boolean).join(", ")}.`,
    `${abilities.map((ability) => `${abilityNames[ability]} ${sheet.abilities[ability] ?? "none"}`).join(", ")}.`,
    `${saves.map((save) => `${saveNames[save]} ${signed(sheet.saves?.[save] ?? 0)}`).join(", ")}.`,
    ...sheet.classes.map(describeClass),
    ...line(
      "Armor Class, besides Dex and size",
      Object.entries(bonuses).map(([part, bonus = 0]) => `${part} ${signed(bonus)}`),
    ),
    ...line("Defences", defencesOf(sheet)),
    ...line(
      "Attacks",
      sheet.attacks?.map(
        ({ name, bonuses, damage }) => `${name} ${bonuses.map(signed).join("/")}${damage ? ` (${damage})` : ""}`,
      ),
    ),
    ...line(
      "Special attacks",
      sheet.powers?.map((power) => power.name),
    ),
    ...line(
      "Spell-like abilities",
      sheet.innate?.map((innate) => innate.spell),
    ),
    ...line(
      "Items",
      sheet.items?.map((item) => `${item.name} (${count(item.charges, "use")})`),
    ),
    ...line("Feats", sheet.feats),
    ...line(count(spells.length, "spell"), spells),
  ];
}
