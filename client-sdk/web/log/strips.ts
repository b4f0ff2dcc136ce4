import type { Line } from "../../../shared/view/story/story-entry.js";
import type { StoryEntry } from "../../index.js";
import { asRuled, isVoid } from "../session/standing.js";

/** One line of the list: an entry, or a heading over those that follow. */
export interface Strip {
  readonly kind: "entry" | "round" | "turn";
  /** Of a heading, the entry that began its round or turn. */
  readonly seq: number;
  /** Absent until the entry has been read. */
  readonly text?: string;
  /** A heading that is all there is to say of its entry, and so opens it. */
  readonly alone?: boolean;
}

function isOnlyHeading({ begins }: Line): boolean {
  return begins?.kind === "round" || begins?.kind === "turn";
}

/** The newest entry first, with no headings. */
export function plainStrips(seqs: readonly number[], entryOf: (seq: number) => StoryEntry | undefined): Strip[] {
  return seqs.map((seq) => {
    const entry = entryOf(seq);
    return { kind: "entry", seq, text: entry && asRuled(entry).text };
  });
}

/** The newest entry first, under the headings of its round and its turn as far as those have been read. */
export function groupedStrips(seqs: readonly number[], entryOf: (seq: number) => StoryEntry | undefined): Strip[] {
  // Laid from the bottom up, so a heading goes on when its stretch closes.
  const strips: Strip[] = [];
  const open: { round?: Strip; turn?: Strip } = {};
  function close(...kinds: (keyof typeof open)[]): void {
    for (const kind of kinds) {
      if (open[kind]) strips.push(open[kind]);
      open[kind] = undefined;
    }
  }
  for (const seq of seqs.toReversed()) {
    const entry = entryOf(seq);
    const told = entry && asRuled(entry);
    // What is undone began nothing, and a ruling only quotes.
    const lines = told && !isVoid(entry) && entry.target === undefined ? told.lines.filter(({ minor }) => !minor) : [];
    const first = lines.find((line) => !isOnlyHeading(line));
    if (!entry) close("turn", "round");
    if (lines.length === 0) strips.push({ kind: "entry", seq, text: told?.text });
    for (const line of lines) {
      if (line === first) {
        const text = lines
          .filter(isOnlyHeading)
          .reduce((rest, heading) => rest.replace(heading.text, ""), told?.text ?? "");
        strips.push({ kind: "entry", seq, text: text.trim() });
      }
      if (!line.begins) continue;
      const kind = line.begins.kind === "turn" ? "turn" : "round";
      close("turn", kind);
      open[kind] = { kind, seq, text: line.begins.title, alone: !first && line === lines.at(-1) };
    }
  }
  close("turn", "round");
  return strips.reverse();
}
