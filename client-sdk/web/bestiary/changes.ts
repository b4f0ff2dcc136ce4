import { dequal } from "dequal/lite";
import type { Monster } from "../../../shared/content/creatures/monster.js";
import type { MonsterDraft } from "../../../shared/table/monsters/commands.js";

/** What an emptied field is sent as, where that is not `null`. */
const emptied: Readonly<Record<string, unknown>> = { castsAs: [], hitDice: undefined, hp: undefined };

/** Only what differs from the stat block, so that the figures left alone follow a changed score or hit points. */
export function changesFrom(monster: Monster, draft: MonsterDraft): MonsterDraft {
  const [was, now] = [monster, draft] as unknown as [Record<string, unknown>, Record<string, unknown>];
  const changes = Object.keys({ ...was, ...now })
    .filter((field) => !dequal(was[field], now[field]))
    .map((field) => [field, now[field] ?? (field in emptied ? emptied[field] : null)]);
  return { name: draft.name, like: monster.name, ...Object.fromEntries(changes) };
}
