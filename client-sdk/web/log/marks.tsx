import type { VNode } from "preact";
import type { Standing } from "../../../shared/view/story/story-entry.js";
import type { StoryEntry } from "../../index.js";
import { asRuled } from "../session/standing.js";
import type { Tone } from "../ui/classes.js";
import { Badge } from "../ui/states.js";

const looks: Readonly<Record<Standing["state"], readonly [word: string, tone: Tone]>> = {
  undone: ["Undone", "neutral"],
  struck: ["Struck", "bad"],
  dropped: ["Dropped", "bad"],
  amended: ["Amended", "accent"],
  restored: ["Restored", "good"],
  kept: ["Kept", "warn"],
  changed: ["Recomputed", "mana"],
  countered: ["Countered", "warn"],
  disrupted: ["Disrupted", "warn"],
};

export function standingWord({ state }: Standing): string {
  return looks[state][0];
}

export function hasTypedDice(entry: StoryEntry): boolean {
  return Object.values(asRuled(entry).rolls ?? {}).some(({ source }) => source !== "server");
}

export function Marks({ entry }: { readonly entry: StoryEntry }): VNode {
  const { standing, command } = entry;
  return (
    <>
      {standing && <Badge tone={looks[standing.state][1]}>{standingWord(standing)}</Badge>}
      {["strike", "amend", "insert"].includes(command.type) && (
        <Badge tone="mind" icon="scroll">
          Ruling
        </Badge>
      )}
    </>
  );
}
