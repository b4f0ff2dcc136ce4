import { monsterKey, unknownMonster, withOwnMonsters } from "../../catalogue/monsters.js";
import { findCreature } from "../../catalogue/templates.js";
import type { Monster } from "../../content/creatures/monster.js";
import type { Book } from "../../core/book.js";
import type { ClassLevels, Sheet } from "../../core/character.js";
import { own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { asOneClass } from "../../systems/importing.js";
import type { MagicSystem } from "../../systems/magic-system.js";
import { defaultSystem, findSystem } from "../../systems/systems.js";
import type { Play } from "../play.js";
import { classesOf } from "../roster/classes.js";
import { checkedSheet } from "../roster/sheets.js";

/** The GM's version, else the bestiary's. */
export function findStatBlock({ state: { preparation }, bestiary }: Play, name: string): Monster | undefined {
  const listed = findCreature(bestiary, name);
  return (
    own(preparation.monsters, monsterKey(name)) ??
    (listed && (own(preparation.monsters, monsterKey(listed.name)) ?? listed))
  );
}

/** Its refusal may name the GM's secrets, and searches every name for a near one. */
export function monsterNamed(play: Play, name: string): Monster | Refusal {
  return (
    findStatBlock(play, name) ?? unknownMonster(withOwnMonsters(play.bestiary, play.state.preparation.monsters), name)
  );
}

/** For a spell or an ability. A player may have sent it, so the GM's monsters are there only if it is forced. */
export function creatureNamed(play: Play, name: string, force: boolean | undefined): Monster | Refusal {
  return force ? monsterNamed(play, name) : (findCreature(play.bestiary, name) ?? unknownMonster(play.bestiary, name));
}

/** A system that lacks its classes turns them into its own, as it does an imported character's. */
function classesUnder(system: MagicSystem, classes: readonly ClassLevels[], book: Book): readonly ClassLevels[] {
  const known = classesOf(system, book);
  if (classes.every((levels) => own(known, levels.class))) return classes;
  const review = { read: [], guessed: [], leftOut: [] };
  const casting = { classes, spells: [] };
  const choices = { specialty: undefined, prohibited: [], domains: classes.flatMap(({ domains = [] }) => domains) };
  return (
    system.adopt?.(choices, casting, review).classes ??
    Object.values(known)
      .slice(0, 1)
      .map((first) => asOneClass(first, casting, review))
  );
}

/** A stat block as a sheet, casting under `systemId` if it casts as a class (E9). */
export function sheetOf(monster: Monster, systemId: string | undefined, book: Book): Sheet | Refusal {
  const { hitDice: _dice, castsAs = [], ...fields } = monster;
  const system = castsAs.length === 0 ? undefined : findSystem(systemId ?? defaultSystem.id);
  if (!system && systemId !== undefined && systemId !== "none")
    return refuse("invalid", `${monster.name} casts as no class, so it takes no magic system.`);
  const classes = system ? classesUnder(system, castsAs, book) : [];
  return checkedSheet(
    { ...fields, system: system?.id ?? "none", classes, visibility: "masked", monster: monster.name },
    book,
  );
}
