import type { VNode } from "preact";
import { seatSampleParty } from "../../index.js";
import { ask } from "../forms/ask.js";
import { ImportButton } from "../forms/import.js";
import { LogList } from "../log/log-list.js";
import { RulingButtons } from "../replay/ruling-buttons.js";
import { seats, table, view } from "../session/session.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/states.js";
import { Cards } from "./cards.js";
import { addFoe, castForAnyone } from "./deeds.js";
import { show } from "./desk-tab.js";
import { Initiative } from "./initiative.js";
import { openPalette } from "./palette.js";
import { Waiting } from "./waiting.js";

function EmptyTable(): VNode {
  return (
    <div class="card desk-welcome">
      <Empty icon="people" title="Who sits at this table?">
        <p>Add the party, then give each player a link for their phone.</p>
        <div class="row">
          <Button kind="primary" icon="plus" onClick={() => ask({ type: "character.add" })}>
            Add a caster
          </Button>
          <Button icon="people" onClick={() => seatSampleParty(table())}>
            Seat the sample party
          </Button>
          <ImportButton>Import a character</ImportButton>
        </div>
        <p class="small">A Foundry D35E actor or a PCGen character can also be dropped anywhere on this page.</p>
      </Empty>
    </div>
  );
}

function Toolbar(): VNode {
  return (
    <div class="row">
      <Button small icon="spark" onClick={castForAnyone}>
        Cast
      </Button>
      <Button small icon="alert" onClick={() => ask({ type: "condition.add" })}>
        Condition
      </Button>
      <Button small icon="edit" onClick={() => ask({ type: "note" })}>
        Note
      </Button>
      <Button small icon="plus" label="Add character" onClick={() => ask({ type: "character.add" })}>
        Character
      </Button>
      <Button small icon="plus" label="Add foe" onClick={addFoe}>
        Foe
      </Button>
      <Button small icon="search" onClick={openPalette}>
        All commands
      </Button>
    </div>
  );
}

export function PlayTab(): VNode {
  const empty = Object.keys(view.value.characters).length === 0;
  const uninvited = !seats.value.some(({ role }) => role === "player");
  return (
    <div class="desk-play">
      <div class="stack desk-side">
        <Initiative />
        {!empty && uninvited && (
          <Button icon="link" onClick={() => show("links")}>
            Invite the players
          </Button>
        )}
      </div>
      <div class="stack desk-middle">
        <Toolbar />
        <Waiting />
        {empty ? <EmptyTable /> : <Cards />}
      </div>
      <section class="card desk-log" aria-labelledby="desk-log">
        <h2 id="desk-log">Log</h2>
        <LogList
          filters
          actions={(entry, close) => (
            <>
              <Button icon="chart" onClick={() => show("replay", entry.seq)}>
                Replay
              </Button>
              <RulingButtons entry={entry} onOpen={close} />
            </>
          )}
        />
      </section>
    </div>
  );
}
