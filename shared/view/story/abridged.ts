import type { StoryEntry, StoryStep } from "./story-entry.js";

/** The characters of JSON at which an answer stops and says where to go on. A slow line must be able to carry it. */
export const answerLengthMax = 1_000_000;

const linesKept = 100;
const textKept = 20_000;

export function lengthOf(value: unknown): number {
  return JSON.stringify(value).length;
}

export function shortened(text: string, most = textKept): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

function outlineOf<Told extends StoryStep>({ events: _events, rolls: _rolls, ...told }: Told): Told {
  const lines = told.lines.filter(({ minor }) => !minor).slice(0, linesKept);
  return {
    ...told,
    text: shortened(told.text),
    lines: lines.map(({ text, who }) => ({ text: shortened(text), who })),
    abridged: true,
  } as StoryStep as Told;
}

/** An entry too long for an answer of its own keeps its command and its first lines. */
export function abridged(entry: StoryEntry): StoryEntry {
  const { lines, events = [], standing } = entry;
  // Measuring costs as much as sending, and a command's own size is bounded, so a short step is not measured.
  if ((lines.length + events.length < linesKept && !standing?.now) || lengthOf(entry) <= answerLengthMax) return entry;
  return { ...outlineOf(entry), ...(standing?.now && { standing: { ...standing, now: outlineOf(standing.now) } }) };
}
