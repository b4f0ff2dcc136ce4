import type { Chronicle, Proposal } from "../../shared/history/chronicle.js";
import type { Seat } from "../../shared/history/seat.js";
import type { About, Notice } from "../../shared/protocol/wire.js";
import type { TableState } from "../../shared/table/state.js";
import { audienceOf, sameAudiences } from "../../shared/view/audience.js";
import { type Look, type Sight, sightOf } from "../../shared/view/sight.js";
import { tell } from "../../shared/view/tell.js";
import { Mirror } from "./mirror.js";
import type { Place } from "./visit.js";

/** Seats that see the same share one state, encoded once. Nothing they may not see ever enters it. */
interface Audience {
  readonly key: string;
  readonly places: Set<Place>;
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

/** Keeps every connected place in the audience it belongs to, and every audience up to date. */
export class Audiences {
  readonly #chronicle: Chronicle;
  readonly #byKey = new Map<string, Audience>();
  readonly #ofPlace = new Map<Place, Audience>();
  #published: { readonly about: About; readonly table: TableState } | undefined;

  constructor(chronicle: Chronicle) {
    this.#chronicle = chronicle;
  }

  add(place: Place, about: About): void {
    const { table, seq } = this.#chronicle;
    const key = this.#keyOf(place);
    let audience = this.#byKey.get(key);
    if (!audience) {
      const sight = sightOf(table, seq, place.seat);
      const told = aboutFor(about, sight, place.seat);
      const look = { table, seat: place.seat, sight };
      audience = { key, places: new Set(), mirror: new Mirror(sight, told), look, about: told };
      this.#byKey.set(key, audience);
    }
    audience.places.add(place);
    this.#ofPlace.set(place, audience);
  }

  remove(place: Place): void {
    const audience = this.#ofPlace.get(place);
    this.#ofPlace.delete(place);
    audience?.places.delete(place);
    if (audience?.places.size === 0) this.#byKey.delete(audience.key);
  }

  wholeFor(place: Place): Uint8Array {
    const audience = this.#ofPlace.get(place);
    if (!audience) throw new Error("A place with nobody in it has no state.");
    return audience.mirror.whole();
  }

  /** Sends everyone what has changed, and then the new entry to those who watch the log. */
  publish(about: About, entry?: Proposal["entry"]): void {
    const moved: Place[] = [];
    // Most entries move nobody to another audience, which is quicker to see than to ask for each place.
    const steady =
      entry && about === this.#published?.about && sameAudiences(this.#published.table, this.#chronicle.table);
    this.#published = { about, table: this.#chronicle.table };
    if (!steady) for (const [place, { key }] of this.#ofPlace) if (this.#keyOf(place) !== key) moved.push(place);
    // They leave first, so as not to get a patch meant for the audience they were in.
    for (const place of moved) this.remove(place);
    for (const audience of this.#byKey.values()) this.#patch(audience, steady ? undefined : about);
    for (const place of moved) {
      this.add(place, about);
      for (const { peer } of place.visits) peer.sendState(this.wholeFor(place));
    }
    if (entry) for (const audience of this.#byKey.values()) this.#tell(audience, entry);
  }

  #keyOf({ seat }: Place): string {
    return audienceOf(this.#chronicle.table, seat);
  }

  #patch(audience: Audience, about: About | undefined): void {
    const { places, mirror } = audience;
    const { table, seq } = this.#chronicle;
    const { seat } = places.values().next().value as Place;
    const sight = sightOf(table, seq, seat, audience.look);
    audience.look = { table, seat, sight };
    if (about) audience.about = aboutFor(about, sight, seat);
    const patch = mirror.update(sight, audience.about);
    if (patch) for (const { visits } of places) for (const { peer } of visits) peer.sendState(patch);
  }

  #tell({ places }: Audience, entry: Proposal["entry"]): void {
    let text: string | undefined;
    for (const { seat, visits } of places) {
      for (const { peer, watching } of visits) {
        if (!watching) continue;
        if (text === undefined) {
          const told = tell(entry, this.#chronicle.table, seat);
          if (!told) return;
          text = JSON.stringify(["entry", told] satisfies Notice);
        }
        peer.sendText(text);
      }
    }
  }
}
