import type { Chronicle, Proposal } from "../../shared/history/chronicle.js";
import type { Seat } from "../../shared/history/seat.js";
import type { About, Notice } from "../../shared/protocol/wire.js";
import type { TableState } from "../../shared/table/state.js";
import { audienceOf, sameAudiences } from "../../shared/view/audience.js";
import { type Look, type Sight, sightOf } from "../../shared/view/sight.js";
import { tell } from "../../shared/view/tell.js";
import { Mirror } from "./mirror.js";
import type { Visit } from "./visit.js";

/** Seats that see the same share one state, encoded once. Nothing they may not see ever enters it. */
interface Audience {
  readonly key: string;
  readonly visits: Set<Visit>;
  readonly mirror: Mirror;
  /** What the mirror holds. */
  look: Look;
  about: About;
}

function knows(sight: Sight, character: string): boolean {
  return Object.hasOwn(sight.characters, character) || Object.hasOwn(sight.silhouettes, character);
}

/** Who holds a hidden character is the GM's secret. */
function aboutFor(about: About, sight: Sight, seat: Seat): About {
  const known = (character: string): boolean => knows(sight, character);
  if (seat.role === "gm" || about.seats.every(({ characters }) => characters.every(known))) return about;
  return { ...about, seats: about.seats.map((other) => ({ ...other, characters: other.characters.filter(known) })) };
}

/** Keeps every visit in the audience it belongs to, and every audience up to date. */
export class Audiences {
  readonly #chronicle: Chronicle;
  readonly #byKey = new Map<string, Audience>();
  readonly #ofVisit = new Map<Visit, Audience>();
  #published: { readonly about: About; readonly table: TableState } | undefined;

  constructor(chronicle: Chronicle) {
    this.#chronicle = chronicle;
  }

  add(visit: Visit, about: About): void {
    const { table, seq } = this.#chronicle;
    const { seat } = visit;
    const key = audienceOf(table, seat);
    let audience = this.#byKey.get(key);
    if (!audience) {
      const sight = sightOf(table, seq, seat);
      const told = aboutFor(about, sight, seat);
      audience = { key, visits: new Set(), mirror: new Mirror(sight, told), look: { table, seat, sight }, about: told };
      this.#byKey.set(key, audience);
    }
    audience.visits.add(visit);
    this.#ofVisit.set(visit, audience);
  }

  remove(visit: Visit): void {
    const audience = this.#ofVisit.get(visit);
    this.#ofVisit.delete(visit);
    audience?.visits.delete(visit);
    if (audience?.visits.size === 0) this.#byKey.delete(audience.key);
  }

  wholeFor(visit: Visit): Uint8Array {
    const audience = this.#ofVisit.get(visit);
    if (!audience) throw new Error("A visit that has ended has no state.");
    return audience.mirror.whole();
  }

  /** Sends everyone what has changed, and then the new entry to those who watch the log. */
  publish(about: About, entry?: Proposal["entry"]): void {
    const { table } = this.#chronicle;
    // Most entries move nobody to another audience, which is quicker to see than to ask for each visit.
    const steady = entry && about === this.#published?.about && sameAudiences(this.#published.table, table);
    this.#published = { about, table };
    const moved = steady ? [] : this.#misplaced();
    // They leave first, so as not to get a patch meant for the audience they were in.
    for (const visit of moved) this.remove(visit);
    for (const audience of this.#byKey.values()) this.#patch(audience, steady ? undefined : about);
    for (const visit of moved) {
      this.add(visit, about);
      visit.peer.sendState(this.wholeFor(visit));
    }
    if (entry) for (const audience of this.#byKey.values()) this.#tell(audience, entry);
  }

  #misplaced(): Visit[] {
    const { table } = this.#chronicle;
    return [...this.#ofVisit].filter(([{ seat }, { key }]) => audienceOf(table, seat) !== key).map(([visit]) => visit);
  }

  #patch(audience: Audience, about: About | undefined): void {
    const { visits, mirror } = audience;
    const { table, seq } = this.#chronicle;
    const { seat } = visits.values().next().value as Visit;
    const sight = sightOf(table, seq, seat, audience.look);
    audience.look = { table, seat, sight };
    if (about) audience.about = aboutFor(about, sight, seat);
    const patch = mirror.update(sight, audience.about);
    if (patch) for (const { peer } of visits) peer.sendState(patch);
  }

  #tell({ visits }: Audience, entry: Proposal["entry"]): void {
    let text: string | undefined;
    for (const visit of visits) {
      if (!visit.watching) continue;
      if (text === undefined) {
        const told = tell(entry, this.#chronicle.table, visit.seat);
        if (!told) return;
        text = JSON.stringify(["entry", told] satisfies Notice);
      }
      visit.peer.sendText(text);
    }
  }
}
