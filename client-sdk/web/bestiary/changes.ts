import type { Monster } from "../../../shared/content/creatures/monster.js";
import type { MonsterDraft } from "../../../shared/table/monsters/commands.js";
import { patchOf } from "../forms/values.js";

/** What an emptied field is sent as, where that is not `null`. */
const emptied: Readonly<Record<string, unknown>> = { castsAs: [], hitDice: undefined, hp: undefined };

/** Only what differs from the stat block, so that the figures left alone follow a changed score or hit points. */
export function changesFrom(monster: Monster, draft: MonsterDraft): MonsterDraft {
  const changes = patchOf({ ...monster }, draft, (field) => (field in emptied ? emptied[field] : null));
  return { ...changes, name: draft.name, like: monster.name };
}
