import type { Visibility } from "../../core/character.js";
import { own } from "../../core/records.js";
import type { TableState } from "../../table/state.js";
import { byPlace, type Place } from "../log/entry.js";
import type { Revision } from "../log/source.js";
import { originOf } from "../replay/arrivals.js";
import { undoneBy } from "../replay/timeline.js";
import type { Recall, RosterChange, Version } from "./versions.js";

const beginning: Place = [0];
const never: Place = [Number.MAX_SAFE_INTEGER];

function isBefore(a: Place, b: Place): boolean {
  return byPlace({ place: a }, { place: b }) < 0;
}

/** The last of some items, which are in the game's order, that is at or before a place. */
function inForceAt<Item extends { readonly place: Place }>(items: readonly Item[], place: Place): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(place, (items[middle] as Item).place)) high = middle;
    else low = middle + 1;
  }
  return items[low - 1];
}

/** A veil covers all that came before it too, so only the place where each kind last lifted is kept. */
class Veils {
  readonly #until = { open: beginning, masked: beginning, hidden: beginning };

  extend(visibility: Visibility, until: Place): void {
    if (isBefore(this.#until[visibility], until)) this.#until[visibility] = until;
  }

  at(place: Place): Visibility {
    return isBefore(place, this.#until.hidden) ? "hidden" : isBefore(place, this.#until.masked) ? "masked" : "open";
  }
}

/** One character's stay at the table, as ruled. An id is free again afterwards. */
interface Life {
  readonly place: Place;
  readonly origin: string;
  readonly summoner: string | undefined;
  readonly names: { readonly place: Place; readonly name: string }[];
  readonly veils: Veils;
  visibility: Visibility;
  left?: Place;
}

/** Who a record that may have been ruled over took a character to be. */
export interface Identity {
  readonly name: string;
  readonly origin: string | undefined;
}

/** A character at one place in the game, with hindsight. */
export interface Subject {
  /** As ruled; absent if the game as ruled has no such character there. */
  readonly name?: string;
  /** The strictest that it has had from there on, as played and as ruled. */
  readonly visibility: Visibility;
  /** It is the one who has this id now. */
  readonly stillHere: boolean;
  /** Whoever summoned it, if they are still here. */
  readonly summoner?: string;
}

function add<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = lists.get(key);
  if (items) items.push(item);
  else lists.set(key, [item]);
}

/** Who has been at the table, under what name and veil, and which steps still stand, from a base table on. */
export class Lives {
  readonly #undone: ReadonlyMap<number, number>;
  /** By address, oldest first. */
  readonly #versions = new Map<number, Version[]>();
  readonly #recalls = new Map<string, Recall & { readonly address: number }>();
  /** These three are by id. The last two take in every version, whatever became of it. */
  readonly #lives = new Map<string, Life[]>();
  readonly #arrivals = new Map<string, { readonly version: Version; readonly origin: string }[]>();
  readonly #anyVeils = new Map<string, Veils>();

  /** No revision may reach back to the base. */
  constructor(
    private readonly base: TableState,
    versions: readonly Version[],
    revisions: readonly Revision[],
  ) {
    this.#undone = undoneBy(revisions);
    for (const version of versions) add(this.#versions, version.address, version);
    const ruled = [...this.#versions.keys()]
      .flatMap((address) => this.#versionAt(address) ?? [])
      .filter(({ changes, recall }) => changes.length > 0 || recall)
      .sort(byPlace);
    this.#follow(ruled);
    for (const version of versions) for (const change of version.changes) this.#remember(version, change);
  }

  /** With an `identity`, the record may be of another who had the id, and then counts as either. */
  subject(id: string, place: Place, identity?: Identity): Subject {
    const life = this.#lifeAt(id, place);
    const mistaken =
      identity && !(life?.origin === identity.origin && life?.names.some(({ name }) => name === identity.name));
    const visibility = life?.veils.at(place) ?? "open";
    if (life && !mistaken) {
      const caster = life.summoner === undefined ? undefined : this.#lifeAt(life.summoner, place);
      const summoner = caster && !caster.left ? life.summoner : undefined;
      return { name: inForceAt(life.names, place)?.name, visibility, stillHere: !life.left, summoner };
    }
    const any = this.#anyVeils.get(id)?.at(place) ?? "open";
    const name = life && life.origin === identity?.origin ? inForceAt(life.names, place)?.name : undefined;
    return { name, visibility: any === "open" || visibility === "hidden" ? visibility : any, stillHere: false };
  }

  /** Of the character who had an id at a place, as the log had it when `asOf` was its head. */
  originAt(id: string, place: Place, asOf: number): string | undefined {
    const arrival = this.#arrivals
      .get(id)
      ?.findLast(
        ({ version }) => !isBefore(place, version.place) && this.#versionAt(version.address, asOf) === version,
      );
    return arrival?.origin ?? own(this.base.arrivals, id)?.origin;
  }

  /** Whether a slot still holds what it held when `asOf` was the head. */
  stands(address: number, asOf: number): boolean {
    const now = this.#versionAt(address)?.written ?? address;
    return !this.#undone.has(address) && now === (this.#versionAt(address, asOf)?.written ?? address);
  }

  /** What stopped a cast just after it came off, with the address of the step that did. */
  recallOf(cast: string): (Recall & { readonly address: number }) | undefined {
    return this.#recalls.get(cast);
  }

  /** Every id that anyone has had, with the last place at which each of them had it, oldest first. */
  lastPlaces(): { readonly id: string; readonly place: Place }[] {
    return [...this.#lives].flatMap(([id, lives]) =>
      lives.map(({ left }) => ({ id, place: left ?? [(never[0] as number) - 1] })),
    );
  }

  #versionAt(address: number, asOf = Number.MAX_SAFE_INTEGER): Version | undefined {
    return this.#versions
      .get(address)
      ?.findLast(({ written }) => written <= asOf && (this.#undone.get(written) ?? Number.POSITIVE_INFINITY) > asOf);
  }

  #lifeAt(id: string, place: Place): Life | undefined {
    const life = inForceAt(this.#lives.get(id) ?? [], place);
    return life?.left && isBefore(life.left, place) ? undefined : life;
  }

  #follow(ruled: readonly Version[]): void {
    for (const { id, sheet } of Object.values(this.base.characters))
      this.#begin(id, sheet, beginning, own(this.base.arrivals, id)?.origin ?? "");
    for (const { address, recall } of ruled) if (recall) this.#recalls.set(recall.cast, { ...recall, address });
    for (const { address, place, changes } of ruled) {
      for (const { id, sheet, arrives, cast } of changes) {
        const recalled = cast !== undefined && this.#recalls.has(cast);
        if (sheet && arrives) this.#begin(id, sheet, place, originOf(address, sheet));
        const life = this.#lives.get(id)?.at(-1);
        if (!life) continue;
        // What a recalled cast sent away is back, and what it brought never stayed.
        if (recalled ? arrives : !sheet) life.left = place;
        if (!sheet) continue;
        life.veils.extend(life.visibility, place);
        life.visibility = sheet.visibility;
        if (life.names.at(-1)?.name !== sheet.name) life.names.push({ place, name: sheet.name });
      }
    }
    for (const lives of this.#lives.values()) for (const life of lives) life.veils.extend(life.visibility, never);
  }

  #begin(
    id: string,
    { name, visibility, summoner }: NonNullable<RosterChange["sheet"]>,
    place: Place,
    origin: string,
  ): void {
    add(this.#lives, id, { place, origin, summoner, names: [{ place, name }], veils: new Veils(), visibility });
  }

  #remember(version: Version, { id, sheet, arrives }: RosterChange): void {
    if (!sheet) return;
    const { address, place, written } = version;
    if (arrives) add(this.#arrivals, id, { version, origin: originOf(address, sheet) });
    if (!this.#anyVeils.has(id)) this.#anyVeils.set(id, new Veils());
    this.#anyVeils.get(id)?.extend(sheet.visibility, place);
    // A veil that was played counts even if a ruling has lifted it. One that was undone was a slip.
    if (!this.#undone.has(written)) this.#lifeAt(id, place)?.veils.extend(sheet.visibility, place);
  }
}
