import type { Character, Sheet } from "../../core/character.js";
import { limits, overLimit } from "../../core/limits.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import type { Spell } from "../../core/spell.js";
import { featsOf } from "../../rules/sheet-elements.js";
import type { Play } from "../play.js";
import { blankSheet, writeSheet } from "../roster/sheets.js";
import { type Casting, findCharacter } from "../state.js";

export function checkSummons(play: Play, { summons, lasts }: Casting, spell: Spell): Refusal | undefined {
  if (!summons) return undefined;
  if (!spell.summoning && !spell.animates) return refuse("invalid", `${spell.name} summons nothing.`);
  if (lasts === "none")
    return refuse(
      "invalid",
      `${spell.name} leaves no effect for creatures to vanish with. The GM adds them as characters.`,
    );
  const creatures = summons.reduce((sum, { count = 1 }) => sum + count, 0);
  return (
    overLimit(creatures, limits.summonsPerCast, "creatures to a cast") ??
    overLimit(Object.keys(play.state.characters).length + creatures, limits.characters, "characters at a table")
  );
}

/** Their ids come from the cast's, so they stay the same however the log is ruled on. */
export function summon(play: Play, caster: Character, casting: Casting, { summoning }: Spell): void {
  let made = 0;
  for (const { count = 1, ...fields } of casting.summons ?? []) {
    const sheet = writeSheet(blankSheet, { ...fields, visibility: caster.sheet.visibility }, play.book) as Sheet;
    for (let number = 1; number <= count; number++) {
      let who: string;
      do who = `${casting.id}-${++made}`;
      while (findCharacter(play.state, who));
      const name = count > 1 ? `${sheet.name} ${number}` : sheet.name;
      play.emit({ type: "added", who, sheet: { ...sheet, name, summoner: caster.id, summonedWith: casting.id } });
      for (const { name: feat, summoned } of summoning ? featsOf(caster.sheet) : [])
        if (summoned)
          play.emit({ type: "marked", who, mark: { id: `${casting.id}-feat`, name: feat, elements: summoned } });
    }
  }
}
