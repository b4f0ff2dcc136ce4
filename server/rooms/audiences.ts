import type { Chronicle, PendingEntry } from "../../shared/history/chronicle.js";
import type { Seat } from "../../shared/history/seat.js";
import type { About, Notice } from "../../shared/protocol/wire.js";
import type { TableState } from "../../shared/table/state.js";
import { tell } from "../../shared/view/story/tell.js";
import { audienceOf, sameAudiences } from "../../shared/view/visibility/audience.js";
import { narrows, takesBack } from "../../shared/view/visibility/forgetting.js";
import { type Look, type Sight, sightOf } from "../../shared/view/visibility/sight.js";
import type { Device } from "./device.js";
import { Mirror } from "./mirror.js";
import { TypedMirror } from "./typed/typed-mirror.js";

/** What an audience has been sent. */
export interface Shown {
  readonly sight: Sight;
  readonly about: About;
}

/** One form of an audience's state, encoded once for the devices that take it. It lasts as long as there are any. */
interface Feed {
  readonly mirror: Mirror | TypedMirror;
  readonly devices: Set<Device>;
}

/** Seats that see the same share one state. Nothing they may not see ever enters it. */
interface Audience {
  readonly key: string;
  readonly devices: Set<Device>;
  readonly feeds: Map<"compact" | "typed", Feed>;
  /** What the mirrors hold. */
  look: Look;
  about: About;
}

function formFor({ peer }: Device): "compact" | "typed" {
  return peer.typed ? "typed" : "compact";
}

function knows(sight: Sight, character: string): boolean {
  return Object.hasOwn(sight.characters, character) || Object.hasOwn(sight.silhouettes, character);
}

/** Who holds a hidden character is the GM's secret. */
function aboutFor(about: About, sight: Sight, seat: Seat): About {
  const known = (character: string): boolean => knows(sight, character);
  if (seat.role === "gm" || about.seats.every(({ characters, taken }) => !taken && characters.every(known)))
    return about;
  const seats = about.seats.map(({ taken, ...other }) => ({
    ...other,
    characters: other.characters.filter(known),
    ...(taken?.some(known) && { taken: taken.filter(known) }),
  }));
  return { ...about, seats };
}

/** Keeps every device in the audience it belongs to, and every audience up to date. */
export class Audiences {
  readonly #chronicle: Chronicle;
  readonly #byKey = new Map<string, Audience>();
  readonly #ofDevice = new Map<Device, Audience>();
  #published: { readonly about: About; readonly table: TableState } | undefined;

  constructor(chronicle: Chronicle) {
    this.#chronicle = chronicle;
  }

  add(device: Device, about: About): void {
    const { table, seq } = this.#chronicle;
    const { seat } = device;
    const key = audienceOf(table, seat);
    let audience = this.#byKey.get(key);
    if (!audience) {
      const sight = sightOf(table, seq, seat);
      const look = { table, seat, sight };
      audience = { key, devices: new Set(), feeds: new Map(), look, about: aboutFor(about, sight, seat) };
    }
    const form = formFor(device);
    const { sight } = audience.look;
    const feed = audience.feeds.get(form) ?? {
      mirror: form === "typed" ? new TypedMirror(sight) : new Mirror(sight, audience.about),
      devices: new Set(),
    };
    this.#byKey.set(key, audience);
    audience.feeds.set(form, feed);
    audience.devices.add(device);
    feed.devices.add(device);
    this.#ofDevice.set(device, audience);
  }

  remove(device: Device): void {
    const audience = this.#ofDevice.get(device);
    if (!audience) return;
    const { devices } = this.#feedOf(device);
    this.#ofDevice.delete(device);
    audience.devices.delete(device);
    devices.delete(device);
    if (devices.size === 0) audience.feeds.delete(formFor(device));
    if (audience.devices.size === 0) this.#byKey.delete(audience.key);
  }

  wholeFor(device: Device): Uint8Array {
    return this.#feedOf(device).mirror.whole();
  }

  shownTo(device: Device): Shown {
    const { look, about } = this.#audienceOf(device);
    return { sight: look.sight, about };
  }

  /** Sends everyone what has changed, and then the new entry to those who watch the log. */
  publish(about: About, entry?: PendingEntry["entry"]): void {
    const { table } = this.#chronicle;
    // Most entries move nobody to another audience, which is quicker to see than to ask for each device.
    const steady = entry && about === this.#published?.about && sameAudiences(this.#published.table, table);
    const before = this.#published?.table;
    this.#published = { about, table };
    const moved = steady ? [] : this.#misplaced();
    // They leave first, so as not to get a patch meant for the audience they were in.
    for (const device of moved) {
      const { mirror } = this.#feedOf(device);
      if (mirror instanceof TypedMirror) device.peer.sendState(mirror.parting());
      this.remove(device);
    }
    for (const audience of this.#byKey.values()) this.#patch(audience, steady ? undefined : about);
    for (const device of moved) {
      this.add(device, about);
      device.peer.sendState(this.wholeFor(device));
    }
    if (!entry) return;
    if (takesBack(entry)) this.#haveForget(() => true);
    else if (!steady && before) this.#haveForget((seat) => narrows(before, table, seat));
    for (const audience of this.#byKey.values()) this.#tell(audience, entry);
  }

  #haveForget(concerns: (seat: Seat) => boolean): void {
    const answers = new Map<Seat, boolean>();
    for (const device of this.#ofDevice.keys()) {
      const { seat } = device;
      if (!answers.has(seat)) answers.set(seat, concerns(seat));
      if (answers.get(seat)) device.notify(["forget"]);
    }
  }

  #audienceOf(device: Device): Audience {
    const audience = this.#ofDevice.get(device);
    if (!audience) throw new Error("A device that has left has no state.");
    return audience;
  }

  #feedOf(device: Device): Feed {
    return this.#audienceOf(device).feeds.get(formFor(device)) as Feed;
  }

  #misplaced(): Device[] {
    const { table } = this.#chronicle;
    return [...this.#ofDevice]
      .filter(([{ seat }, { key }]) => audienceOf(table, seat) !== key)
      .map(([device]) => device);
  }

  #patch(audience: Audience, about: About | undefined): void {
    const { table, seq } = this.#chronicle;
    const { seat } = audience.devices.values().next().value as Device;
    const sight = sightOf(table, seq, seat, audience.look);
    audience.look = { table, seat, sight };
    if (about) audience.about = aboutFor(about, sight, seat);
    for (const { mirror, devices } of audience.feeds.values()) {
      const patch = mirror.update(sight, audience.about);
      if (patch) for (const { peer } of devices) peer.sendState(patch);
    }
  }

  #tell({ devices }: Audience, entry: PendingEntry["entry"]): void {
    let text: string | undefined;
    for (const device of devices) {
      if (!device.watching) continue;
      if (text === undefined) {
        const told = tell(entry, this.#chronicle.table, device.seat, this.#chronicle.archive);
        if (!told) return;
        text = JSON.stringify(["entry", told] satisfies Notice);
      }
      device.peer.sendText(text);
    }
  }
}
