import { findMonster, withOwnMonsters } from "../../../shared/catalogue/monsters.js";
import { monsters as standard } from "../../../shared/content/creatures/bestiary.js";
import type { Monster } from "../../../shared/content/creatures/monster.js";
import type { Given } from "../../../shared/table/commands.js";
import type { MonsterDraft } from "../../../shared/table/monsters/commands.js";
import { CommandForm, type Outcome } from "../forms/command-form.js";
import { inUse } from "../forms/specs/parts.js";
import { deliver } from "../session/outgoing.js";
import { sight, table } from "../session/session.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { changesFrom } from "./changes.js";

/** No monster is written over but the one that the form was opened on. */
async function save(drafts: readonly MonsterDraft[], original: Monster | undefined): Promise<Outcome> {
  const bestiary = withOwnMonsters(standard, sight.value.preparation?.monsters);
  const taken = drafts
    .map(({ name }) => findMonster(bestiary, name)?.name)
    .find((name) => name && name !== original?.name);
  if (taken) return { ok: false, message: inUse("monster", taken) };
  const monsters = drafts.map((draft) =>
    original && !draft.afresh && !draft.like ? changesFrom(original, draft) : draft,
  );
  return deliver(table(), { type: "monster.define", monsters });
}

function openForm(title: string, start: object, original?: Monster): void {
  openDialog((close) => (
    <Dialog wide title={title} onClose={close}>
      <CommandForm
        gm
        sight={sight.value}
        initial={{ type: "monster.define", monsters: [start] }}
        about={
          original &&
          "It is kept as your own, in place of this one or, under a new name, beside it. Monsters on the table stay as they are."
        }
        onCancel={close}
        onSubmit={async (command) => {
          const outcome = await save((command as Given<"monster.define">).monsters, original);
          if (outcome?.ok) close();
          return outcome;
        }}
      />
    </Dialog>
  ));
}

export function changeMonster(monster: Monster): void {
  openForm(`Change ${monster.name}`, monster, monster);
}

export function writeMonster(name: string | undefined): void {
  openForm("Write your own monster", { name });
}
