import { findMonster } from "../../catalogue/monsters.js";
import type { Monster } from "../../content/creatures/monster.js";
import { bonusOf } from "../../core/abilities.js";
import { overLimit } from "../../core/limits.js";
import { isRefusal, type Refusal } from "../../core/refusal.js";
import { quoted, some } from "../../core/review.js";
import { count } from "../../core/words.js";
import { type Found, type Notes, noteLeftOut, thingsMax, totalLevel } from "../found.js";
import { bodyOf, withStatBlock } from "./body.js";
import { innateOf, specialisations, spellItemOf, spellsOf, withRacialBook, writtenClasses } from "./magic.js";
import { type Actor, type ActorFile, actorOf, checked, type Item, itemShape } from "./shape.js";

/** Without its classes an actor's figures mean nothing. Any other item can be done without. */
function itemsIn(file: ActorFile, notes: Notes): Item[] | Refusal {
  const items: Item[] = [];
  const unread: string[] = [];
  for (const [index, item] of (file.items ?? []).entries()) {
    if (typeof item === "string") continue;
    const fields = checked(itemShape, item.system ?? item.data, `items.${index}`);
    if (!isRefusal(fields)) items.push({ ...fields, name: item.name, type: item.type });
    else if (item.type === "class") return fields;
    else unread.push(quoted(item.name));
  }
  if (unread.length > 0) notes.leftOut.push(`Items that could not be read: ${some(unread)}.`);
  return items;
}

/** A familiar's maximum is stored as 0: Foundry works it out from its master's. */
function hitPointsOf(
  actor: Actor,
  items: readonly Item[],
  level: number,
  master: ActorFile | undefined,
  block: Monster | undefined,
  notes: Notes,
): number {
  const { max = 0, value = max, temp } = actor.attributes.hp;
  if (max > 0) {
    if (value !== max || temp) notes.leftOut.push("Wounds and temporary hit points: it arrives unhurt.");
    return max;
  }
  const masters = actorOf(master ?? Object(actor.master?.data));
  const rolled = items.reduce((sum, { type, hp }) => sum + ((type === "class" && Number(hp)) || 0), 0);
  const sources = {
    "half its master's": isRefusal(masters) ? 0 : Math.floor((masters.attributes.hp.max ?? 0) / 2),
    "those that it has now": value,
    "those of its Hit Dice": rolled && Math.max(level, rolled + level * bonusOf(actor.abilities.con.total || null)),
    "the bestiary's": block?.hp ?? 0,
  };
  const [source, hp] = Object.entries(sources).find(([, amount]) => amount > 0) ?? ["one for each level", level];
  notes.guessed.push(`The file stores no maximum of hit points, so they are ${source}.`);
  return hp;
}

const readTypes = ["class", "race", "feat", "spell", "attack", "weapon", "buff", "aura"];

function noteTheRest(actor: Actor, items: readonly Item[], notes: Notes): void {
  const named = (test: (item: Item) => unknown): string[] => items.filter(test).map(({ name }) => name);
  const buffs = named(({ type, active }) => type === "buff" && active);
  if (buffs.length > 0) notes.guessed.push(`These active buffs stay in its figures for good: ${some(buffs)}.`);
  const { energyDrain } = actor.attributes;
  if (energyDrain)
    notes.guessed.push(`The penalties of ${count(energyDrain, "negative level")} stay in its figures for good.`);
  const armed = new Set(named(({ type }) => type === "attack"));
  const unread = {
    "Buffs that are not active, and auras": named(
      ({ type, active }) => type === "aura" || (type === "buff" && !active),
    ),
    "Weapons with no attack": named(({ type, name }) => type === "weapon" && !armed.has(name)),
    "Templates, but for what is in its figures": named(({ classType }) => classType === "template"),
    "Enhancements, but for what is in its figures": items.flatMap(({ name, enhancements }) =>
      (enhancements?.items ?? []).map((each) => `${each.name} on ${name}`),
    ),
    "Gear and other items, but for what is in its figures": named(
      (item) => !readTypes.includes(item.type) && !spellItemOf(item),
    ),
    Conditions: Object.entries(actor.attributes.conditions ?? {}).flatMap(([name, on]) => (on === true ? [name] : [])),
  };
  noteLeftOut(notes, unread);
}

export function readFoundry(
  file: ActorFile,
  bestiary: readonly Monster[],
  master: ActorFile | undefined,
): Found | Refusal {
  const actor = actorOf(file);
  if (isRefusal(actor)) return actor;
  const notes: Notes = { guessed: [], leftOut: [] };
  const items = overLimit(file.items?.length ?? 0, thingsMax, "items on an actor") ?? itemsIn(file, notes);
  if (isRefusal(items)) return items;

  const isNpc = file.type === "npc";
  const written = writtenClasses(actor, items, isNpc, notes);
  const level = totalLevel(written);
  // One that only shares a monster's name has other Hit Dice.
  const named = isNpc ? findMonster(bestiary, file.name) : undefined;
  const block = named?.level === level ? named : undefined;
  const absent = (file.items ?? []).filter((item) => typeof item === "string").length;
  if (absent > 0) notes.leftOut.push(`${count(absent, "item")}, any spells among them: the file holds only their ids.`);
  if (block) notes.guessed.push(`It is the bestiary's ${block.name}, which supplies what the file does not say.`);
  const innate = innateOf(actor, items, level, isNpc, notes);
  const body = bodyOf(actor, items, isNpc, block, notes);
  const hp = hitPointsOf(actor, items, level, master, named, notes);
  noteTheRest(actor, items, notes);

  const { str, dex, con, int, wis, cha } = actor.abilities;
  const { savingThrows, init } = actor.attributes;
  return {
    format: "a Foundry D35E actor",
    name: file.name,
    abilities: {
      str: str.total,
      dex: dex.total,
      con: con.total || null,
      int: int.total,
      wis: wis.total,
      cha: cha.total,
    },
    hp,
    classes: withRacialBook(written, actor, items, block),
    ...specialisations(items.filter((item) => item.type === "feat")),
    spells: spellsOf(items).map((spell) => spell.name),
    omitsAutomaticSpells: false,
    saves: { fort: savingThrows.fort.total, ref: savingThrows.ref.total, will: savingThrows.will.total },
    concentration: actor.skills?.coc?.mod,
    initiative: init?.total,
    body: block ? withStatBlock(body, block) : body,
    innate: innate.length > 0 ? innate : (block?.innate ?? []),
    items: items.flatMap((item) => spellItemOf(item) ?? []),
    master: master?.name ?? (actor.master?.name || undefined),
    ...notes,
  };
}
