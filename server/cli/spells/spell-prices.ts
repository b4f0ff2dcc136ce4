import { isRefusal } from "../../../shared/core/refusal.js";
import type { Spell } from "../../../shared/core/spell.js";
import { parseCommand } from "../../../shared/protocol/command.js";
import { systems } from "../../../shared/systems/systems.js";
import type { Given } from "../../../shared/table/commands.js";
import type { Forecast } from "../../../shared/view/sheet/forecast.js";
import { onWizardList, priceList } from "../../../shared/view/sheet/prices.js";
import type { SpellsOptions } from "./spells.js";

export interface Prices {
  readonly system: string;
  /** By spell name. */
  readonly forecasts: ReadonlyMap<string, Forecast>;
}

/** The engine's prices for the caster that the options describe. */
export function pricesFor(spells: readonly Spell[], options: SpellsOptions): Prices {
  const named = options.class?.trim().toLowerCase();
  const system = options.system ?? systems.find(({ classes }) => Object.hasOwn(classes, named ?? ""))?.id ?? "magicka";
  const levels = {
    class: named ?? (system === "magicka" ? "wizard" : "scholar"),
    level: Number(options.level ?? 20),
    specialty: options.specialty,
    domains: options.domains?.split(","),
  };
  const add = parseCommand({ type: "character.add", id: "caster", name: "Caster", hp: 1, system, classes: [levels] });
  if (isRefusal(add)) throw new Error(add.message.replace(/^.*?classes\W+0\W+/, "--"));
  const { classes: [caster] = [], system: chosen } = add as Given<"character.add">;
  const priced = named === undefined ? spells.map((spell) => onWizardList(spell)) : spells;
  const list = priceList(chosen, caster as NonNullable<typeof caster>, {
    spells: Object.fromEntries(priced.map((spell) => [spell.id, spell])),
  });
  if (isRefusal(list)) throw new Error(list.message);
  return { system, forecasts: new Map(list.map((forecast) => [forecast.spell, forecast])) };
}
