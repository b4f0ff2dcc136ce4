import type { Given, Move } from "../../shared/table/commands.js";
import { sampleParty } from "./party.js";

export interface SampleStep {
  /** `gm`, or the character whose player sends it. The GM may send them all. */
  readonly from: string;
  readonly command: Move;
}

const party = sampleParty.map(({ id }) => id);

/** Writes commands down, and knows the seq that each will get: ids of effects and checks are made from it. */
class Script {
  readonly steps: SampleStep[] = [];

  constructor(private readonly after: number) {}

  send(from: string, command: Move): number {
    return this.after + this.steps.push({ from, command });
  }

  gm(command: Move): number {
    return this.send("gm", command);
  }

  as(who: string, command: Move): number {
    return this.send(party.includes(who) ? who : "gm", command);
  }

  cast(by: string, spell: string, fields: Partial<Given<"cast">> = {}): number {
    return this.as(by, { type: "cast", by, spell, ...fields });
  }

  seqOf(spell: string): number {
    return this.after + 1 + this.steps.findIndex(({ command }) => command.type === "cast" && command.spell === spell);
  }

  /** Throws the d20 for the check that entry `seq` called for. */
  roll(seq: number, who: string, face: number, kind = "save"): number {
    return this.as(who, { type: "check.roll", check: `c${seq}-${who}`, rolls: { [`${kind}:${who}`]: face } });
  }

  attack(by: string, note: string, target: string, amount: number): void {
    this.as(by, { type: "act", by, action: "standard", note });
    this.gm({ type: "damage", target, amount });
  }

  endTurn(of: string): void {
    this.as(of, { type: "turn.end", of });
  }
}

// biome-ignore format: one command a line
function explore(s: Script): void {
  s.gm({ type: "table.rules", rules: { dice: "table" } });
  s.gm({ type: "character.add", id: "lich", name: "Vexmoor the Lich", system: "mindspace", classes: [{ class: "scholar", level: 7 }], hp: 62, undead: true, visibility: "hidden", concentration: 11, abilities: { dex: 14, con: null, int: 18, wis: 12, cha: 12 }, spells: ["Mage Armor", "Magic Missile", "Hold Person", "Fireball", "Slow"] });
  s.gm({ type: "character.add", id: "ghoul", name: "Ghoul", system: "none", hp: 16, level: 2, undead: true, visibility: "hidden", abilities: { str: 13, dex: 15, con: null, wis: 14 } });
  s.gm({ type: "character.duplicate", id: "ghoul" });
  s.gm({ type: "note", private: true, text: "The phylactery is the bell in the drowned tower." });
  s.cast("lich", "Mage Armor", { targets: ["lich"], hold: "subconscious" });
  s.gm({ type: "note", text: "The party goes down into the barrow under Gallows Hill." });
  s.cast("ysolde", "Mage Armor", { targets: ["ysolde"] });
  s.cast("wren", "Longstrider");
  s.cast("wren", "Barkskin", { targets: ["torvald"] });
  s.cast("brannoc", "Protection from Evil", { targets: ["brannoc"] });
  s.gm({ type: "wait", minutes: 20 });
  s.cast("brannoc", "Bull's Strength", { targets: ["torvald"] });
  s.cast("brannoc", "Aid", { targets: ["torvald"], rolls: { buff: 4 } });
  s.gm({ type: "wait", minutes: 1 });
}

// biome-ignore format: one command a line
function ambush(s: Script): void {
  s.gm({ type: "character.edit", id: "ghoul", visibility: "masked" });
  s.gm({ type: "character.edit", id: "ghoul-2", visibility: "masked" });
  s.gm({ type: "encounter.start", surprised: party, initiative: { lich: 19, ysolde: 17, ghoul: 15, brannoc: 12, wren: 11, torvald: 9, "ghoul-2": 5 } });
  const fireball = s.cast("lich", "Fireball", { targets: party, rolls: { damage: 20, power: 12 } });
  s.roll(fireball, "ysolde", 15);
  s.roll(fireball, "brannoc", 4);
  s.roll(fireball, "wren", 16);
  s.roll(fireball, "torvald", 1);
  s.endTurn("lich");
  s.attack("ghoul", "bites Wren", "wren", 5);
  s.gm({ type: "condition.add", targets: ["wren"], name: "Sickened", modifiers: [{ to: "saves", amount: -2 }], rounds: 2 });
  s.endTurn("ghoul");
  s.attack("ghoul-2", "claws Torvald", "torvald", 4);
  s.endTurn("ghoul-2");
}

// biome-ignore format: one command a line
function firstRound(s: Script): void {
  s.gm({ type: "character.edit", id: "lich", visibility: "masked" });
  const slow = s.cast("lich", "Slow", { targets: ["torvald"], hold: "conscious", rolls: { power: 11 } });
  s.roll(slow, "torvald", 7);
  s.endTurn("lich");
  s.as("ysolde", { type: "ready", by: "ysolde", trigger: "when the lich casts, counter it", against: ["lich"] });
  s.endTurn("ysolde");
  s.attack("ghoul", "claws Wren", "wren", 3);
  s.endTurn("ghoul");
  s.cast("brannoc", "Dispel Magic", { targets: ["torvald"], effect: `e${slow}`, rolls: { [`dispel:e${slow}`]: 14 } });
  s.endTurn("brannoc");
  const wolves = s.cast("wren", "Summon Nature's Ally II", { summons: [{ name: "Wolf", hp: 13, count: 2, level: 2 }] });
  s.send("wren", { type: "act", by: `e${wolves}-1`, action: "standard", note: "bites the ghoul" });
  s.gm({ type: "damage", target: "ghoul", amount: 6 });
  s.endTurn("wren");
  s.as("torvald", { type: "delay", by: "torvald", after: "ghoul-2" });
  s.attack("ghoul-2", "closes in on Ysolde", "ysolde", 3);
  s.endTurn("ghoul-2");
  s.attack("torvald", "cuts the second ghoul down", "ghoul-2", 17);
  s.gm({ type: "encounter.leave", id: "ghoul-2" });
  s.endTurn("torvald");
}

// biome-ignore format: one command a line
function laterRounds(s: Script): void {
  s.cast("lich", "Fireball", { targets: party });
  s.as("ysolde", { type: "counter", by: "ysolde" });
  s.endTurn("lich");
  s.attack("ghoul", "claws Brannoc", "brannoc", 4);
  s.endTurn("ghoul");
  s.cast("brannoc", "Searing Light", { targets: ["lich"], defensively: true, rolls: { "concentration:brannoc": 12, damage: 19 } });
  s.endTurn("brannoc");
  const sphere = s.cast("wren", "Flaming Sphere", { targets: ["ghoul"], rolls: { damage: 10 } });
  s.roll(sphere, "ghoul", 6);
  s.gm({ type: "encounter.leave", id: "ghoul" });
  s.endTurn("wren");
  s.attack("torvald", "charges the lich", "lich", 9);
  s.endTurn("torvald");

  s.cast("ysolde", "Magic Missile", { targets: ["lich", "lich", "lich"], rolls: { damage: 3 } });
  s.endTurn("ysolde");
  const hold = s.cast("lich", "Hold Person", { targets: ["torvald"], hold: "conscious", rolls: { power: 15 } });
  s.roll(hold, "torvald", 9);
  s.endTurn("lich");
  s.cast("brannoc", "Cure Moderate Wounds", { targets: ["ysolde"], rolls: { heal: 6 } });
  s.endTurn("brannoc");
  s.as("wren", { type: "act", by: "wren", action: "move", note: "rolls the sphere onto the lich" });
  const burn = s.as("wren", { type: "trigger", by: "wren", effect: `e${sphere}`, targets: ["lich"], rolls: { damage: 9 } });
  s.roll(s.roll(burn, "lich", 5), "lich", 8, "concentration");
  s.endTurn("wren");
  s.attack("torvald", "shakes off the hold and strikes", "lich", 15);
  s.gm({ type: "encounter.end" });
}

// biome-ignore format: one command a line
function aftermath(s: Script): void {
  s.cast("wren", "Cure Light Wounds", { targets: ["brannoc"], rolls: { heal: 7 } });
  s.as("wren", { type: "dismiss", by: "wren", effect: `e${s.seqOf("Summon Nature's Ally II")}` });
  for (const id of ["ghoul", "ghoul-2"]) s.gm({ type: "character.remove", id });
  s.gm({ type: "note", text: "The lich crumbles. Somewhere below, a bell rings once." });
  s.gm({ type: "rest", hours: 8, who: party });
  for (const { id, hp, classes } of sampleParty) {
    s.gm({ type: "character.edit", id, hp: hp + 6, ...(classes ? { classes: classes.map((levels) => ({ ...levels, level: 7 })) } : { level: 7 }) });
  }
  s.gm({ type: "table.rules", rules: { dice: "server" } });
  s.gm({ type: "session.close", summary: "An ambush under Gallows Hill. The lich is dust for now, and everyone is seventh level." });
}

/**
 * One evening's commands, for a table that has the sample party and whose newest entry is `after`.
 * Every die is typed in, so it always goes the same way.
 */
export function sampleEvening(after = sampleParty.length): readonly SampleStep[] {
  const script = new Script(after);
  for (const scene of [explore, ambush, firstRound, laterRounds, aftermath]) scene(script);
  return script.steps;
}
