import { ratingText } from "../../catalogue/monsters.js";
import type { Monster } from "../../content/creatures/monster.js";
import { abilities, abilityNames, saveNames, saves } from "../../core/abilities.js";
import { newCharacter } from "../../core/character.js";
import { capitalised, signed } from "../../core/words.js";
import { total } from "../../core/working.js";
import { armorClass, speed } from "../../rules/combat.js";
import { spellResistance } from "../../rules/defences.js";
import { some } from "../../rules/mechanics/voice.js";
import { initiativeBonus, saveBonus } from "../../rules/scores.js";
import { blankSheet } from "../../table/roster/sheets.js";
import { emptyTable } from "../../table/state.js";
import { characterView } from "../sheet/character-view.js";
import { attackMechanics, powerMechanics } from "./creatures.js";
import { labelled, type Mechanics } from "./mechanics.js";

/** "Large giant (cold)". */
export function kindOf({ size = "medium", creatureType = "humanoid", subtypes = [] }: Monster): string {
  return `${capitalised(size)} ${creatureType}${subtypes.length > 0 ? ` (${subtypes.join(", ")})` : ""}`;
}

/** A stat block in words, as the rules work it out. */
export function monsterMechanics(monster: Monster): Mechanics {
  const { name, cr, hp, hitDice, alignment, attacks = [], powers = [], innate = [], castsAs = [] } = monster;
  const creature = newCharacter("monster", { ...blankSheet, ...monster });
  const [normal, touch, flatFooted] = [{}, { touch: true }, { offGuard: "flat-footed" }].map((blow) =>
    total(armorClass(creature, blow)),
  );
  const resistance = total(spellResistance(creature));
  return {
    name,
    brief: some(kindOf(monster), alignment, cr !== undefined && `CR ${ratingText(cr)}`).join(", "),
    lines: labelled({
      "Hit points": `${hp} (${hitDice})`,
      Initiative: signed(total(initiativeBonus(creature))),
      Speed: `${total(speed(creature))} ft.`,
      "Armor Class": `${normal}, touch ${touch}, flat-footed ${flatFooted}`,
      Saves: saves.map((save) => `${saveNames[save]} ${signed(total(saveBonus(creature, save)))}`).join(", "),
      Scores: abilities.map((score) => `${abilityNames[score]} ${monster.abilities[score] || "-"}`).join(", "),
      Defences: characterView(creature, emptyTable.book).defences.join("; "),
      "Spell resistance": resistance > 0 && String(resistance),
      Attacks: attacks.map((attack) => `${attack.name} ${attackMechanics(creature, attack).brief}`),
      "Special attacks": powers.map((power) => `${power.name}: ${powerMechanics(creature, power).brief}`),
      "Spell-like": innate.map(
        ({ spell, casterLevel, dc, perDay }) =>
          `${spell} (${some(perDay ? `${perDay} a day` : "at will", `caster level ${casterLevel}`, dc !== undefined && `DC ${dc}`).join(", ")})`,
      ),
      "Casts as": castsAs.map((levels) => `${levels.class} ${levels.level}`).join(", "),
      Feats: monster.feats?.join(", "),
      "Left to the table": monster.traits,
    }),
  };
}
