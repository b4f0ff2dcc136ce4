import { findSpell } from "../../catalogue/catalogue.js";
import type { Attack } from "../../core/arsenal.js";
import type { Character } from "../../core/character.js";
import { mapped, own } from "../../core/records.js";
import type { Keyword } from "../../core/vocabulary.js";
import { term } from "../../core/working.js";
import { isNatural } from "../../rules/bodies.js";
import { counts, type Held, held } from "../../rules/collect.js";
import { spellResistance } from "../../rules/defences.js";
import { levelOf } from "../../rules/scores.js";
import { creatureKeywords } from "../../rules/tests.js";
import { throwCheck } from "../checks/checks.js";
import { savesAtOnce } from "../effects/saves.js";
import type { Play } from "../play.js";
import { findCharacter, findEffect } from "../state.js";

// What keeps an attacker from its target before any roll to hit. Its die is thrown at once, as an attack's is.

type Ward = Held<"ward">;

/** What a spell has only animated or made is bound to its caster too, but is not summoned. */
function keywordsOfFoe(play: Play, foe: Character): Keyword[] {
  const effect = findEffect(play.state, foe.sheet.summoner, foe.sheet.summonedWith);
  const spell = effect && findSpell(play.book.spells, effect.spell);
  return creatureKeywords(foe).filter((keyword) => keyword !== "summoned creature" || !spell || spell.summoning);
}

function wardsAgainst(play: Play, bearer: Character, foe: Character): Ward[] {
  return held(bearer, "ward").filter(({ element }) => {
    const is = keywordsOfFoe(play, foe);
    return bearer.id !== foe.id && counts(element, is) && !element.except?.some((keyword) => is.includes(keyword));
  });
}

/** A summoned creature's id is free again when it goes, so its spell is part of the key. */
function keyOf({ mark }: Ward, { id, sheet }: Character): string {
  return `${mark?.id ?? ""} ${sheet.summonedWith ?? ""} ${id}`;
}

function holds(play: Play, bearer: Character, { element, mark, label }: Ward, foe: Character): boolean {
  const cause = mark?.cause ?? { id: "", name: label, casterLevel: levelOf(bearer.sheet), keywords: [] };
  if (element.save) return !savesAtOnce(play, cause, foe.id, element.save);
  const dc = spellResistance(foe, cause.keywords);
  if (dc.length === 0) return true;
  const bonus = [term(mark?.level ?? cause.casterLevel, "caster level", "E7")];
  const name = "check against spell resistance";
  return throwCheck(play, { who: bearer.id, by: foe.id, kind: "resistance", name, bonus, dc, die: "plain" });
}

/** Whether a ward stops this attack, or with none given a spell that is aimed at its bearer. It is told if so. */
export function isWardedOff(play: Play, by: string, who: string, attack?: Attack): boolean {
  const [foe, bearer] = [findCharacter(play.state, by), findCharacter(play.state, who)];
  if (!foe || !bearer) return false;
  return wardsAgainst(play, bearer, foe).some((ward) => {
    const bodily = attack !== undefined && !attack.ranged && (attack.touch || isNatural(attack));
    if (!ward.element.save && !bodily) return false;
    const key = keyOf(ward, foe);
    const known = own(bearer.warded, key);
    const stops = known ?? holds(play, bearer, ward, foe);
    if (known === undefined) play.emit({ type: "ward.met", who, foe: by, key, stops });
    if (stops) play.emit({ type: "unaffected", who, why: `${ward.label} keeps its attacker off` });
    return stops;
  });
}

/** A ward against contact gives no more shelter from a creature that its bearer has attacked. */
export function forfeitWards(play: Play, who: string, foes: readonly string[]): void {
  const bearer = findCharacter(play.state, who);
  if (!bearer || held(bearer, "ward").length === 0) return;
  for (const foe of mapped([...new Set(foes)], (id) => findCharacter(play.state, id))) {
    if (!foe) continue;
    for (const ward of wardsAgainst(play, bearer, foe)) {
      const key = keyOf(ward, foe);
      if (!ward.element.save && own(bearer.warded, key) !== false)
        play.emit({ type: "ward.met", who, foe: foe.id, key, stops: false });
    }
  }
}
