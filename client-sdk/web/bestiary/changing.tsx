import { findMonster, withOwnMonsters } from "../../../shared/catalogue/monsters.js";
import { monsters as standard } from "../../../shared/content/creatures/bestiary.js";
import type { Monster } from "../../../shared/content/creatures/monster.js";
import type { Given } from "../../../shared/table/commands.js";
import { CommandForm } from "../forms/command-form.js";
import { inUse } from "../forms/specs/parts.js";
import { deliver } from "../session/outgoing.js";
import { sight, table } from "../session/session.js";
import { Dialog, openDialog } from "../ui/dialog.js";
import { changesFrom } from "./changes.js";

export function changeMonster(monster: Monster): void {
  openDialog((close) => (
    <Dialog wide title={`Change ${monster.name}`} onClose={close}>
      <CommandForm
        gm
        sight={sight.value}
        initial={{ type: "monster.define", monsters: [{ ...monster }] }}
        about="It is kept as your own, in place of this one or, under a new name, beside it. Monsters on the table stay as they are."
        onCancel={close}
        onSubmit={async (command) => {
          const drafts = (command as Given<"monster.define">).monsters;
          const monsters = drafts.map((draft, at) =>
            at === 0 && !draft.afresh && !draft.like ? changesFrom(monster, draft) : draft,
          );
          const bestiary = withOwnMonsters(standard, sight.value.preparation?.monsters);
          const taken = monsters
            .map(({ name }) => findMonster(bestiary, name)?.name)
            .find((name) => name && name !== monster.name);
          if (taken) return { ok: false, message: inUse("monster", taken) };
          const reply = await deliver(table(), { type: "monster.define", monsters });
          if (reply.ok) close();
          return reply;
        }}
      />
    </Dialog>
  ));
}
