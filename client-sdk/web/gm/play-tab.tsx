import type { VNode } from "preact";
import { seatSampleParty } from "../../index.js";
import { openBestiary } from "../bestiary/open.js";
import { Staging } from "../encounters/staging.js";
import { ask } from "../forms/ask.js";
import { ImportButton } from "../forms/import.js";
import { LogList } from "../log/log-list.js";
import { RulingButtons } from "../replay/ruling-buttons.js";
import { openRecap } from "../session/recap.js";
import { seats, table, view } from "../session/session.js";
import { useStory } from "../session/story.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/states.js";
import { addFoe, castForAnyone, startOrEndEncounter } from "./deeds.js";
import { show } from "./desk-tab.js";
import { combatant, roomy, selected, shown } from "./fight/attention.js";
import { FightList } from "./fight/list.js";
import { Selection } from "./fight/selection.js";
import { openPalette } from "./palette.js";
import { Sheet, SheetInBrief } from "./sheet/sheet.js";
import { showSheet } from "./sheet/sheet-dialog.js";
import { PassingTime, SpellInTheAir, TurnActions, TurnBar } from "./turn-bar.js";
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
  const { encounter } = view.value;
  return (
    <div class="row desk-tools">
      <Button small icon="plus" label="Add a monster" onClick={openBestiary}>
        Monster
      </Button>
      <Button small icon="plus" label="Add character" onClick={() => ask({ type: "character.add" })}>
        Character
      </Button>
      <Button small icon="plus" label="Add foe" onClick={addFoe}>
        Foe
      </Button>
      <Button small onClick={castForAnyone}>
        Cast
      </Button>
      <Button small onClick={() => ask({ type: "note" })}>
        Note
      </Button>
      <Button small icon="search" onClick={openPalette}>
        All commands
      </Button>
      {encounter && (
        <Button small onClick={startOrEndEncounter}>
          End encounter
        </Button>
      )}
    </div>
  );
}

/** The log is out of sight on a narrow screen, and the GM must see what came of a blow. */
function LatestEntry(): VNode {
  return <p class="desk-latest">{useStory(1)[0]?.text}</p>;
}

/** A narrow screen has only the acting creature here, in brief. */
function ShownSheet(): VNode | null {
  const { encounter } = view.value;
  const one = roomy.value ? shown.value : combatant(encounter?.acting);
  if (!one) return null;
  const acting = combatant(encounter?.acting);
  return (
    <section key={one.id} class="card stack tight" aria-labelledby="desk-sheet">
      <div class="row">
        <h2 id="desk-sheet" class="grow">
          {one.label}
          {one === acting && (encounter?.interrupted ? "'s readied action" : "'s turn")}
        </h2>
        {acting && (one !== acting || !roomy.value) && (
          <Button small onClick={() => showSheet(acting.id)}>
            {roomy.value ? `Back to ${acting.label}` : "Whole sheet"}
          </Button>
        )}
      </div>
      {encounter && one === acting && <TurnActions encounter={encounter} />}
      {roomy.value ? (
        <Sheet {...one} />
      ) : (
        <div class="creature">
          <SheetInBrief {...one} />
        </div>
      )}
    </section>
  );
}

function Log(): VNode {
  return (
    <section class="card desk-log" aria-labelledby="desk-log">
      <div class="row apart">
        <h2 id="desk-log">Log</h2>
        {view.value.session.closedAt > 0 && (
          <Button small kind="quiet" icon="scroll" onClick={openRecap}>
            Last session's recap
          </Button>
        )}
      </div>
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
  );
}

export function PlayTab(): VNode {
  const { characters, encounter } = view.value;
  const empty = Object.keys(characters).length === 0;
  // On a narrow screen a fight has the top to itself.
  const toolsFirst = roomy.value || !encounter;
  const uninvited = !seats.value.some(({ role }) => role === "player");
  return (
    <div class="desk-play">
      <div class="desk-head">
        <TurnBar />
        {!roomy.value && <LatestEntry />}
      </div>
      {toolsFirst && <Toolbar />}
      <div class="desk-column desk-acting">
        <Waiting />
        <SpellInTheAir />
        <ShownSheet />
      </div>
      <div class="desk-column desk-everyone">
        {empty ? <EmptyTable /> : <FightList />}
        {selected.value.length > 0 && <Selection />}
        {!encounter && <PassingTime />}
        {!toolsFirst && <Toolbar />}
        <Staging />
        {!empty && !encounter && uninvited && (
          <Button icon="link" onClick={() => show("links")}>
            Invite the players
          </Button>
        )}
      </div>
      <Log />
    </div>
  );
}
