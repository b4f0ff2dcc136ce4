import { orNothing } from "../../core/patches.js";
import { defined } from "../../core/records.js";
import { type FullSpell, findFullSpell } from "../../systems/spells.js";
import type { Given } from "../../table/commands.js";
import { draftFor } from "../../table/homebrew/spell-drafts.js";
import type { Sight } from "../visibility/sight.js";

/** The command that gives a new table this one's house rules and homebrew. Only the GM's sight has the monsters. */
export function packOf({ book, preparation }: Pick<Sight, "book" | "preparation">, name?: string): Given<"pack.load"> {
  return defined({
    type: "pack.load",
    name,
    rules: orNothing(book.rules),
    spells: orNothing(Object.keys(book.spells).map((id) => draftFor(findFullSpell(book.spells, id) as FullSpell))),
    classes: orNothing(Object.values(book.classes).map(({ origin: _origin, ...draft }) => draft)),
    conditions: orNothing(Object.values(book.conditions ?? {})),
    monsters: orNothing(Object.values(preparation?.monsters ?? {}).map((monster) => ({ ...monster, afresh: true }))),
  }) as Given<"pack.load">;
}
