import { hindsight, type Reader } from "../reader.js";
import { visibilityOf } from "../visibility/recognition.js";

/** Everyone whom a seat may know to have been at the table, by the last name that each id went under. */
export interface Roster {
  readonly characters: readonly { readonly id: string; readonly name: string; readonly left: boolean }[];
  /** How many of the earliest there was no room for. */
  readonly omitted?: number;
}

const listedMax = 5000;

export async function roster(reader: Reader): Promise<Roster> {
  const viewer = await hindsight(reader, 1);
  const known = new Map<string, Roster["characters"][number]>();
  for (const { id, place } of viewer.lives.lastPlaces()) {
    const subject = viewer.lives.subject(id, place);
    if (visibilityOf(viewer, id, "open", subject) !== "hidden")
      known.set(id, { id, name: subject.name ?? id, left: !subject.stillHere });
  }
  const omitted = known.size - listedMax;
  return { characters: [...known.values()].slice(-listedMax), ...(omitted > 0 && { omitted }) };
}
