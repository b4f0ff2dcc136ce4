import { ratingText } from "../../catalogue/monsters.js";
import type { Monster } from "../../content/creatures/monster.js";
import { abilities, abilityNames, saveNames, saves } from "../../core/abilities.js";
import type { Innate } from "../../core/arsenal.js";
import { newCharacter } from "../../core/character.js";
import { capitalised, list, signed, span } from "../../core/words.js";
import { total } from "../../core/working.js";
import { armorClass, speed } from "../../rules/combat.js";
import { spellResistance } from "../../rules/defences.js";
import { elementsInWords } from "../../rules/mechanics/stages.js";
import { againstDc, present, qualified } from "../../rules/mechanics/voice.js";
import { initiativeBonus, saveBonus } from "../../rules/scores.js";
import { blankSheet } from "../../table/roster/sheets.js";
import { emptyTable } from "../../table/state.js";
import { characterView } from "../sheet/viewing-characters.js";
import { attackMechanics, powerMechanics } from "./creatures.js";
import { labelled, type Mechanics } from "./mechanics.js";

/** "Large giant (cold)". */
export function kindOf({ size = "medium", creatureType = "humanoid", subtypes = [] }: Monster): string {
  return `${capitalised(size)} ${creatureType}${subtypes.length > 0 ? ` (${subtypes.join(", ")})` : ""}`;
}

function sentences(...parts: (string | undefined)[]): string {
  return present(...parts)
    .map((text) => text.replace(/\.$/, ""))
    .join(". ");
}

function textsOf({ lines }: Mechanics, wanted: string): string[] {
  return lines.flatMap(({ label, text }) => (label === wanted ? [text] : []));
}

function attackLine(attack: Mechanics): string {
  const [first, ...rest] = textsOf(attack, "On a hit");
  return sentences(`${attack.name} ${attack.brief}`, first && `On a hit: ${first}`, ...rest);
}

function powerLine(power: Mechanics): string {
  const told = ["Does", "Reaches", "When"].flatMap((label) => textsOf(power, label));
  return `${power.name}: ${sentences(...told, power.summary)}`;
}

function innateLine({ spell, casterLevel, dc, perDay, recharge, quickened, note }: Innate): string {
  const uses = recharge ? `once in ${span(recharge)}` : perDay ? `${perDay} a day` : "at will";
  const terms = present(uses, quickened && "quickened", `caster level ${casterLevel}`, dc !== undefined && `DC ${dc}`);
  return sentences(`${spell} (${terms.join(", ")})`, note);
}

/** A stat block in words, as the rules work it out. */
export function monsterMechanics(monster: Monster): Mechanics {
  const {
    name,
    cr,
    hp,
    hitDice,
    level,
    alignment,
    elements = [],
    attacks = [],
    powers = [],
    innate = [],
    castsAs = [],
  } = monster;
  const creature = newCharacter("monster", { ...blankSheet, ...monster });
  const [normal, touch, flatFooted] = [{}, { touch: true }, { offGuard: "flat-footed" }].map((blow) =>
    total(armorClass(creature, blow)),
  );
  const { defences } = characterView(creature, emptyTable.book);
  const resistance = total(spellResistance(creature));
  return {
    name,
    brief: present(kindOf(monster), alignment, cr !== undefined && `CR ${ratingText(cr)}`).join(", "),
    lines: labelled({
      "Hit points": `${hp} (${hitDice})`,
      Initiative: signed(total(initiativeBonus(creature))),
      Speed: `${total(speed(creature))} ft.`,
      "Armor Class": `${normal}, touch ${touch}, flat-footed ${flatFooted}`,
      Saves: saves.map((save) => `${saveNames[save]} ${signed(total(saveBonus(creature, save)))}`).join(", "),
      Scores: abilities.map((score) => `${abilityNames[score]} ${monster.abilities[score] || "-"}`).join(", "),
      Defences: defences.join("; "),
      "Spell resistance": resistance > 0 && String(resistance),
      Always: elementsInWords(elements, { level, resisting: againstDc() })
        .filter((words) => !defences.includes(words))
        .join("; "),
      Attacks: attacks.map((attack) => attackLine(attackMechanics(creature, attack))),
      "Special attacks": powers.map((power) => powerLine(powerMechanics(creature, power))),
      "Spell-like": innate.map(innateLine),
      "Casts as": castsAs
        .map(({ class: id, level, domains }) => qualified(`${id} ${level}`, domains && list(domains)))
        .join(", "),
      Feats: monster.feats?.join(", "),
      "Left to the table": monster.traits,
    }),
  };
}
