import type { Character } from "../../core/character.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { defaultSystem, findSystem } from "../../systems/systems.js";
import type { Move } from "../../table/commands.js";
import type { MonsterGroup } from "../../table/monsters/commands.js";
import { emptyTable, type TableState } from "../../table/state.js";
import { encountersOfLevel } from "./drawing.js";
import { type Apparatus, Playing } from "./playing.js";
import { presetParty } from "./preset.js";
import type { RuleSet, Study } from "./study.js";
import { Wits } from "./wits.js";

/** The morning of every day of a study, under one of its rule sets. */
export interface Setting {
  readonly study: Study;
  readonly apparatus: Apparatus;
  /** The commands that made `table`. */
  readonly opening: readonly Move[];
  readonly table: TableState;
  readonly heroes: readonly Character[];
  /** What a day's encounters are drawn from, unless the study has its own. */
  readonly drawn: readonly MonsterGroup[];
  readonly wits: Wits;
}

export function settingOf(study: Study, { name, system = "", pack }: RuleSet, apparatus: Apparatus): Setting | Refusal {
  const party = study.party ?? presetParty(study.level, findSystem(system) ?? defaultSystem);
  // Nobody is there to throw real dice.
  const opening = [
    ...(pack ? [{ type: "pack.load", ...pack }] : []),
    { type: "table.rules", rules: { dice: "server" } },
    ...party,
  ] as Move[];
  const playing = new Playing(emptyTable, 0, "", apparatus);
  for (const move of opening) {
    const sent = playing.send(move);
    if (!sent.ok) return refuse(sent.code, `${name}: ${sent.message}`);
  }
  const { table, address } = playing;
  for (const groups of study.encounters ?? []) {
    const trial = new Playing(table, address, "", apparatus);
    const refused = groups.map((group) => trial.send({ type: "monster.add", ...group })).find(({ ok }) => !ok);
    if (refused && !refused.ok) return refuse(refused.code, `${name}: ${refused.message}`);
  }
  const level = Math.max(1, study.level + study.harder);
  const drawn = study.encounters ? [] : encountersOfLevel(apparatus.openBestiary(), level);
  if (!study.encounters && drawn.length === 0)
    return refuse("invalid", `The bestiary has no encounter of level ${level}.`);
  return {
    study,
    apparatus,
    opening,
    table,
    heroes: Object.values(table.characters),
    drawn,
    wits: new Wits(table.book),
  };
}
