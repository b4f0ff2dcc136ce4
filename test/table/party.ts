import { gmSeat } from "../../shared/history/seat.js";
import { casting, foe } from "../support/party.js";
import type { TestTable } from "../support/table.js";

// Sheets, commands and readings that the tests of the rules share.

export { casting as cast, foe };

function caster(id: string, system: string, className: string, abilities: object) {
  return (level = 6, sheet: object = {}, levels: object = {}) => ({
    type: "character.add",
    id,
    name: id.charAt(0).toUpperCase() + id.slice(1),
    system,
    classes: [{ class: className, level, ...levels }],
    abilities,
    hp: 100,
    ...sheet,
  });
}

export const mira = caster("mira", "magicka", "wizard", { int: 20 });
export const sol = caster("sol", "magicka", "sorcerer", { cha: 20 });
export const ada = caster("ada", "magicka", "cleric", { wis: 20 });
export const fen = caster("fen", "magicka", "druid", { wis: 20 });
/** At level 6: mindspace 5, mental power 2, conscious power 12, subconscious power 18. */
export const tam = caster("tam", "mindspace", "scholar", { int: 16, wis: 14, cha: 14 });

export const ghoul = foe("ghoul", { undead: true, abilities: { con: null } });

export const fight = (...order: string[]) => ({ type: "encounter.start", order });
export const next = { type: "turn.end" };
export const turns = (count: number) => Array(count).fill(next);
export const hurt = (target: string, amount: number, rolls?: object) => ({ type: "damage", target, amount, rolls });
export const rules = (changed: object) => ({ type: "table.rules", rules: changed });
export const wait = (rounds: number) => ({ type: "wait", rounds });
export const rest = (hours: number) => ({ type: "rest", hours });
export const set = (target: string, field: string, to: number) => ({
  type: "adjust",
  target,
  field,
  to,
  reason: "a test",
});
export const edit = (id: string, fields: object) => ({ type: "character.edit", id, ...fields });
export const hang = (target: string, name: string, fields: object = {}) => ({
  type: "condition.add",
  targets: [target],
  name,
  ...fields,
});

export const seen = (table: TestTable, id: string) => table.view.characters[id];
export const track = (table: TestTable, id: string): any => Object.values(seen(table, id).magicka)[0];
export const spells = (table: TestTable, id: string) => seen(table, id).effects.map((effect: any) => effect.spell);
export const borne = (table: TestTable, id: string) => seen(table, id).affectedBy.map((mark: any) => mark.name);
export const lost = (table: TestTable, id: string) => seen(table, id).maxHp - seen(table, id).hp;

/** The newest entry's events of one type. */
export function events(table: TestTable, type: string): any[] {
  return table.entry(table.view.seq).events.filter((event: any) => event.type === type);
}

export async function story(table: TestTable, seat = gmSeat): Promise<string> {
  return (await table.ask({ type: "log", newest: true, limit: 1 }, seat)).entries[0].text;
}

/** The code of the command's refusal, or "ok". */
export async function outcome(table: TestTable, command: object, seat = gmSeat): Promise<string> {
  return (await table.send(command, seat)).code ?? "ok";
}

export function sum(working: readonly (readonly [number, ...unknown[]])[]) {
  return working.reduce((total, [amount]) => total + amount, 0);
}
