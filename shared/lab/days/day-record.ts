import { own } from "../../core/records.js";
import { total } from "../../core/working.js";
import { findSystem } from "../../systems/systems.js";
import type { Decision } from "../../table/decide.js";
import { isSystemEvent } from "../../table/events.js";

export interface HeroRecord {
  /** Damage dealt to foes, and hit points healed. A foe that is slain outright counts with what it had left. */
  work: number;
  turns: number;
  /** Turns in which it did nothing, or lay helpless. */
  idle: number;
  /** Foes' turns lost to its magic. */
  denied: number;
}

/** What happened in one day. */
export class DayRecord {
  fights = 0;
  wins = 0;
  rounds = 0;
  deaths = 0;
  rests = 0;
  strain = 0;
  /** The longest run of rounds in which one hero cast a spell of its highest level. */
  volley = 0;
  /** The spells that the party had running as its fights began, added up. */
  buffs = 0;
  readonly heroes: Record<string, HeroRecord>;

  constructor(ids: readonly string[]) {
    this.heroes = Object.fromEntries(ids.map((id) => [id, { work: 0, turns: 0, idle: 0, denied: 0 }]));
  }

  take({ move, events }: Decision): void {
    const actor = "by" in move ? move.by : undefined;
    for (const event of events) {
      if (!("who" in event)) continue;
      const onHero = own(this.heroes, event.who) !== undefined;
      if (isSystemEvent(event)) this.strain += (onHero && findSystem(event.system)?.spending?.(event)?.strain) || 0;
      else if (event.type === "healed" && onHero) this.#credit(event.by, -event.wounds);
      else if (onHero) continue;
      else if (event.type === "damaged") this.#credit(event.by ?? actor, event.wounds);
      else if (event.type === "bruised") this.#credit(event.by ?? actor, total(event.amount));
      else if (event.type === "slain") this.#credit(actor, event.wounds);
    }
  }

  #credit(id: string | undefined, points: number): void {
    const hero = own(this.heroes, id ?? "");
    if (hero) hero.work += points;
  }
}
