import { monsterKey } from "../../catalogue/monsters.js";
import type { Monster } from "../../content/creatures/monster.js";
import { own } from "../../core/records.js";
import { remembering } from "../../core/remembering.js";
import * as v from "../../core/view-types.js";
import { encounterLevel } from "../../rules/encounter-level.js";
import type { Move } from "../../table/commands.js";
import { broughtOn } from "../../table/monsters/brought-on.js";
import type { MonsterGroup } from "../../table/monsters/commands.js";
import type { Preparation, PreparedEncounter, TableState } from "../../table/state.js";
import { type Explanation, explanationOf } from "./explanation.js";

const preparedType = v.object("PreparedView", {
  name: v.text,
  note: v.optional(v.text),
  monsters: v.list(v.json<MonsterGroup & { readonly cr?: number }>()),
  /** Absent if none of its monsters has a challenge rating. */
  level: v.optional(v.number),
  explanation: v.optional(v.json<Explanation>()),
  /** Those of its monsters who are on the table. */
  present: v.list(v.text),
  /** What to send to another table to have it there, with the GM's own monsters that it needs. */
  commands: v.list(v.json<Move>()),
});

export const preparationType = v.object("PreparationView", {
  /** The GM's own monsters, and versions of the bestiary's. */
  monsters: v.list(v.json<Monster>()),
  encounters: v.list(preparedType),
});

export type PreparedView = v.ValueOf<typeof preparedType>;

function preparedView(
  { ratings, ...prepared }: PreparedEncounter,
  { monsters: versions }: Preparation,
): Omit<PreparedView, "present"> {
  const monsters = prepared.monsters.map((group) => {
    const key = monsterKey(group.monster);
    const version = own(versions, key);
    const cr = version ? version.cr : own(ratings, key);
    return cr === undefined ? group : { ...group, cr };
  });
  const working = encounterLevel(
    monsters.flatMap((each) => ("cr" in each ? [{ name: each.monster, cr: each.cr, count: each.count ?? 1 }] : [])),
  );
  const explanation = explanationOf("Encounter level", working);
  const needed = new Set(prepared.monsters.flatMap(({ monster }) => own(versions, monsterKey(monster)) ?? []));
  const drafts = [...needed].map((monster) => ({ ...monster, afresh: true }));
  return {
    ...prepared,
    monsters,
    ...(working.length > 0 && { level: explanation.value, explanation }),
    commands: [
      ...(drafts.length > 0 ? [{ type: "monster.define", monsters: drafts }] : []),
      { type: "encounter.prepare", ...prepared },
    ] as Move[],
  };
}

/** A preparation seldom changes, and a view is made for every entry. */
const listsOf = remembering(
  (preparation: Preparation): { monsters: Monster[]; encounters: Omit<PreparedView, "present">[] } => ({
    monsters: Object.values(preparation.monsters),
    encounters: Object.values(preparation.encounters).map((each) => preparedView(each, preparation)),
  }),
);

/** `undefined` while there is nothing in it. */
export function preparationView(
  preparation: Preparation,
  characters: TableState["characters"],
): v.ValueOf<typeof preparationType> | undefined {
  const { monsters, encounters } = listsOf(preparation);
  if (monsters.length + encounters.length === 0) return undefined;
  return { monsters, encounters: encounters.map((each) => ({ ...each, present: broughtOn(characters, each.name) })) };
}
