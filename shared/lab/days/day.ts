import type { Character } from "../../core/character.js";
import { own } from "../../core/records.js";
import { systemOf } from "../../systems/systems.js";
import type { MonsterGroup } from "../../table/monsters/commands.js";
import { Bots, canAct, health, type Side } from "./bots.js";
import { DayRecord } from "./day-record.js";
import { Playing, type Witness } from "./playing.js";
import type { Setting } from "./setting.js";

/** A fight that lasts longer is broken off, and is no win. */
const roundsAtMost = 30;
/** Healing between fights stops here, or after this many casts by each healer. */
const healedEnough = 0.8;
const curesAtMost = 20;

class Day {
  readonly record: DayRecord;
  readonly #playing: Playing;
  readonly #bots: Bots;
  readonly #party: Side;

  constructor(
    private readonly setting: Setting,
    number: number,
    witness?: Witness,
  ) {
    const { study, table, opening, apparatus, heroes, wits } = setting;
    this.record = new DayRecord(heroes.map(({ id }) => id));
    this.#playing = new Playing(table, opening.length, `${study.seed} ${number}`, apparatus, (decision, rolls) => {
      this.record.take(decision);
      witness?.(decision, rolls);
    });
    this.#bots = new Bots(this.#playing, wits);
    this.#party = { members: heroes, tactic: study.tactic, focuses: true };
  }

  /** A fight that the party loses ends the day. */
  play(): void {
    const { study, drawn } = this.setting;
    for (let fight = 0; fight < (study.encounters?.length ?? study.fights); fight++) {
      this.#playing.at(`before ${fight}`);
      if (fight > 0) this.#recover();
      if (study.tactic === "buffed") for (const hero of this.#party.members) this.#bots.buff(hero, this.#party);
      this.#fight(fight, study.encounters?.[fight] ?? [this.#playing.pick("encounter", drawn) as MonsterGroup]);
      if (!this.#stands(this.#party)) break;
    }
    this.record.deaths = this.#bots.present(this.#party).filter(({ status }) => status === "dead").length;
  }

  #stands(side: Side): boolean {
    return side.members.some(({ id }) => this.#playing.character(id)?.status === "up");
  }

  #fight(fight: number, groups: readonly MonsterGroup[]): void {
    const [playing, party, { record }] = [this.#playing, this.#party, this];
    const before = playing.table.characters;
    for (const group of groups) playing.send({ type: "monster.add", ...group, rolled: false, visibility: "open" });
    const arrived = Object.values(playing.table.characters).filter(({ id }) => !own(before, id));
    const foes: Side = { members: arrived, tactic: "all out", focuses: false };
    record.fights++;
    for (const { effects } of this.#bots.present(party)) record.buffs += effects.length;
    playing.at(`start ${fight}`);
    playing.send({ type: "encounter.start" });
    const volleys = new Map<string, number>();
    let lastRound = 0;
    while (this.#stands(party) && this.#stands(foes)) {
      const { round = Infinity, turn } = playing.table.encounter ?? {};
      if (round > roundsAtMost || !turn) break;
      lastRound = round;
      playing.at(`${fight} ${round} ${turn}`);
      const [hero, foe] = [party, foes].map(({ members }) => members.find(({ id }) => id === turn));
      if (hero) this.#heroTurn(hero, foes, round, volleys);
      else if (foe) this.#foeTurn(foe, foes, round);
      if (this.#stands(party) && this.#stands(foes) && !playing.send({ type: "turn.end" }).ok) break;
    }
    record.rounds += lastRound;
    if (this.#stands(party) && !this.#stands(foes)) record.wins++;
    playing.at(`after ${fight}`);
    playing.send({ type: "encounter.end" });
    for (const { id } of arrived) playing.send({ type: "character.remove", id });
  }

  #heroTurn(hero: Character, foes: Side, round: number, volleys: Map<string, number>): void {
    const deed = this.#bots.takeTurn(hero, this.#party, foes, round);
    const tally = own(this.record.heroes, hero.id);
    if (tally) {
      tally.turns++;
      tally.idle += deed ? 0 : 1;
    }
    const highest = typeof deed === "object" && deed.level === this.setting.wits.repertoire(hero).highestLevel;
    const run = highest ? (volleys.get(hero.id) ?? 0) + 1 : 0;
    volleys.set(hero.id, run);
    this.record.volley = Math.max(this.record.volley, run);
  }

  #foeTurn(first: Character, foes: Side, round: number): void {
    const foe = this.#playing.character(first.id);
    if (foe?.status === "up" && !canAct(foe)) {
      const caster = foe.marks.map(({ by }) => own(this.record.heroes, by ?? "")).findLast(Boolean);
      if (caster) caster.denied++;
    }
    this.#bots.takeTurn(first, foes, this.#party, round);
  }

  /** The party heals, and rests for the night only if someone is still badly hurt or a caster is weary. */
  #recover(): void {
    const [playing, bots, party] = [this.#playing, this.#bots, this.#party];
    for (const { id: by, effects } of bots.present(party))
      for (const { id: effect, sustained } of effects) if (sustained) playing.send({ type: "dismiss", by, effect });
    this.#heal();
    const spent = (hero: Character): boolean =>
      hero.status !== "dead" && (health(hero) < 1 / 2 || systemOf(hero)?.lab?.isWeary?.(hero) === true);
    if (!bots.present(party).some(spent)) {
      playing.send({ type: "wait", minutes: 30 });
      return;
    }
    this.record.rests++;
    playing.send({ type: "rest", hours: 8 });
  }

  #heal(): void {
    for (const healer of this.#party.members) {
      for (let casts = 0; casts < curesAtMost; casts++) if (!this.#bots.cure(healer, this.#party, healedEnough)) break;
    }
  }
}

export function playDay(setting: Setting, number: number, witness?: Witness): DayRecord {
  const day = new Day(setting, number, witness);
  day.play();
  return day.record;
}
