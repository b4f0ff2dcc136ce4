import { monsterKey } from "../../catalogue/monsters.js";
import { spellId } from "../../catalogue/names.js";
import type { Move } from "../../table/commands.js";
import type { Pack } from "../../table/homebrew/commands.js";

type Named = { readonly name: string };

const nothing: Move = { type: "table.rules", rules: {} };

function nameIn(items: readonly Named[] = [], keyOf: (name: string) => string): (name: string) => boolean {
  const keys = new Set(items.map(({ name }) => keyOf(name)));
  return (name) => keys.has(keyOf(name));
}

function others<Item extends Named>(items: readonly Item[] = [], isHeld: (name: string) => boolean): Item[] {
  return items.filter(({ name }) => !isHeld(name));
}

/** Gives what takes the place of a command that would change something of the pack's, and `undefined` for any other. */
export function holding(pack: Pack): (command: Move) => Move | undefined {
  const isSpell = nameIn(pack.spells, spellId);
  const isMonster = nameIn(pack.monsters, monsterKey);
  const isCondition = nameIn(pack.conditions, (name) => name.toLowerCase());
  const isClass = (id: string): boolean => pack.classes?.some((held) => held.id === id) === true;
  const unless = (isHeld: boolean): Move | undefined => (isHeld ? nothing : undefined);
  return (command) => {
    switch (command.type) {
      case "table.rules":
        return { ...command, rules: { ...command.rules, ...pack.rules } };
      case "pack.load":
        return {
          ...command,
          rules: command.rules && { ...command.rules, ...pack.rules },
          spells: others(command.spells, isSpell),
          classes: command.classes?.filter(({ id }) => !isClass(id)),
          conditions: others(command.conditions, isCondition),
          monsters: others(command.monsters, isMonster),
        };
      case "spell.define":
        return { ...command, spells: others(command.spells, isSpell) };
      case "monster.define":
        return { ...command, monsters: others(command.monsters, isMonster) };
      case "spell.restore":
        return unless(isSpell(command.spell));
      case "monster.restore":
        return unless(isMonster(command.monster));
      case "class.define":
        return unless(isClass(command.class.id));
      case "class.withdraw":
        return unless(isClass(command.id));
      case "condition.define":
      case "condition.withdraw":
        return unless(isCondition(command.name));
      default:
        return undefined;
    }
  };
}
