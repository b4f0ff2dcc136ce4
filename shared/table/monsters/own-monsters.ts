import { findMonster, monsterKey } from "../../catalogue/monsters.js";
import { findCreature } from "../../catalogue/templates.js";
import type { Monster } from "../../content/creatures/monster.js";
import { average, notation, sized, withBonus } from "../../core/formula.js";
import { limits, overLimit } from "../../core/limits.js";
import { own } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import type { Given } from "../commands.js";
import type { Deciders, Play } from "../play.js";
import { blankSheet, writeSheet } from "../roster/sheets.js";
import type { MonsterDraft } from "./commands.js";
import { findStatBlock, monsterNamed, sheetOf } from "./stat-blocks.js";

function writeMonster(play: Play, draft: MonsterDraft): Monster | Refusal {
  const { like, afresh, hitDice, castsAs: classes, ...fields } = draft;
  if (afresh && like !== undefined)
    return refuse("invalid", `${draft.name} cannot be based on both ${like} and nothing.`);
  const usual = afresh ? undefined : findStatBlock(play, draft.name);
  const base = like === undefined ? usual : monsterNamed(play, like);
  if (isRefusal(base)) return base;
  const hp = fields.hp ?? (hitDice === undefined ? undefined : Math.max(1, Math.floor(average(hitDice))));
  if (!base && hp === undefined)
    return refuse("invalid", `${draft.name} is a new monster, so it needs hit points or Hit Dice.`);
  const { hitDice: oldDice = 1, castsAs = [], ...old } = base ?? {};
  const written = writeSheet({ ...blankSheet, ...old }, { ...fields, hp }, play.book);
  if (isRefusal(written)) return written;
  const { system: _system, classes: _classes, visibility: _visibility, ...stats } = written;
  const dice = sized(hitDice ?? 0).dice.reduce((sum, { count }) => sum + count, 0);
  const monster = {
    ...stats,
    level: fields.level ?? (dice || (stats.level ?? 1)),
    hitDice: hitDice === undefined ? withBonus(oldDice, stats.hp - (base?.hp ?? 1)) : notation(hitDice),
    ...((classes ?? castsAs).length > 0 && { castsAs: classes ?? castsAs }),
  };
  const sheet = sheetOf(monster, undefined, play.book);
  return isRefusal(sheet) ? sheet : monster;
}

function define(play: Play, move: Given<"monster.define">): Refusal | undefined {
  const monsters = new Map<string, Monster>();
  for (const typed of move.monsters) {
    const draft = { ...typed, name: findMonster(play.bestiary, typed.name)?.name ?? typed.name };
    const key = monsterKey(draft.name);
    if (key === "") return refuse("invalid", "A monster's name needs a letter or a digit.");
    if (monsters.has(key)) return refuse("invalid", `${draft.name} is given twice.`);
    const monster = writeMonster(play, draft);
    if (isRefusal(monster)) return monster;
    monsters.set(key, monster);
  }
  play.emit({ type: "monsters.defined", monsters: Object.fromEntries(monsters) });
  return overLimit(Object.keys(play.state.preparation.monsters).length, limits.ownMonsters, "monsters of the GM's own");
}

function restore(play: Play, move: Given<"monster.restore">): Refusal | undefined {
  const { monsters, encounters } = play.state.preparation;
  const key = monsterKey(findMonster(play.bestiary, move.monster)?.name ?? move.monster);
  const monster = own(monsters, key)?.name;
  if (monster === undefined) return refuse("invalid", `The GM has no version of "${move.monster}".`);
  const needing = Object.values(encounters).find((each) =>
    each.monsters.some((one) => monsterKey(one.monster) === key),
  );
  if (needing && !findCreature(play.bestiary, monster))
    return refuse("invalid", `${monster} is in the prepared encounter ${needing.name}. Take it out of that first.`);
  play.emit({ type: "monster.restored", key, monster });
  return undefined;
}

export const ownMonsterDeciders = { "monster.define": define, "monster.restore": restore } satisfies Deciders;
