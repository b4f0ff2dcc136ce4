import type { VNode } from "preact";
import type { Roll } from "../../../shared/core/dice.js";
import { capitalised } from "../../../shared/core/words.js";
import type { Seat } from "../../../shared/history/seat.js";
import type { StoryStep } from "../../../shared/view/story/story-entry.js";
import type { StoryEntry } from "../../index.js";
import { nameIn } from "../session/scene.js";
import { seats, view } from "../session/session.js";
import { asRuled, isVoid } from "../session/standing.js";
import { Figure } from "../ui/figure.js";
import { Note } from "../ui/states.js";
import { Marks, standingWord } from "./marks.js";
import { rollLabel } from "./roll-label.js";

export function senderName({ seat, role }: { readonly seat: string; readonly role?: Seat["role"] }): string {
  return seats.value.find(({ id }) => id === seat)?.name ?? (role === "gm" ? "the GM" : "a player");
}

function rollText(roll: Roll): string {
  if (roll.source === "server") return `${roll.faces.length}d${roll.sides} showed ${roll.faces.join(", ")}`;
  return `${roll.total}, typed in by ${roll.source === "gm" ? "the GM" : "a player"}`;
}

function StepLines({ step: { text, lines, rolls = {}, abridged } }: { readonly step: StoryStep }): VNode {
  return (
    <ul class="log-lines">
      {lines.length === 0 && <li>{text}</li>}
      {lines.map((line, index) => (
        <li key={index} class={line.minor ? "muted small" : undefined}>
          {line.text}
          {line.explanations?.map((explanation) => (
            <p key={explanation.label} class="muted small log-working">
              <Figure explanation={explanation} label={explanation.label}>
                {capitalised(explanation.text)}
              </Figure>
            </p>
          ))}
        </li>
      ))}
      {abridged && <li class="muted small">This entry is too long to show whole. An export holds all of it.</li>}
      {Object.entries(rolls).map(([purpose, roll]) => (
        <li key={purpose} class="muted small">
          {rollLabel(purpose, (id) => nameIn(view.value, id))}: {rollText(roll)}
        </li>
      ))}
    </ul>
  );
}

/** One entry line by line, with its workings, its dice and what later entries have made of it. */
export function EntryDetail({ entry }: { readonly entry: StoryEntry }): VNode {
  const { standing, at, target, lines, text } = entry;
  return (
    <div class="stack">
      <p class="row small muted">
        <span>
          Sent by {senderName(entry)},{" "}
          {new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
        </span>
        <Marks entry={entry} />
      </p>
      {standing && (
        <Note tone={isVoid(entry) ? "bad" : "accent"} icon="scroll">
          {standingWord(standing)} by {senderName(standing)} in entry {standing.by}
          {standing.reason ? `: ${standing.reason}` : "."}
          {standing.now && standing.now.text !== text && <p class="muted">As first played: {text}</p>}
        </Note>
      )}
      {target !== undefined && lines.length > 0 && <p>{text}</p>}
      <StepLines step={asRuled(entry)} />
    </div>
  );
}
