import { test } from "vitest";
import { findSpell } from "../../shared/catalogue/catalogue.js";
import { pooledLevel } from "../../shared/catalogue/levels.js";
import { Dice } from "../../shared/core/dice.js";
import { isRefusal } from "../../shared/core/refusal.js";
import { decide } from "../../shared/engine.js";
import { gmSeat } from "../../shared/history/seat.js";
import { parseCommand } from "../../shared/protocol/command.js";
import { emptyTable } from "../../shared/table/state.js";
import { viewOf } from "../../shared/view/sheet/view.js";
import { narrate } from "../../shared/view/story/narration.js";
import { sightOf } from "../../shared/view/visibility/sight.js";

// One spell at work. Every die shows its highest face, so 7d6 is 42, but for saves, which are 1 unless `saves` is set.

interface Setting {
  /** The caster level; 10 if absent. The caster has Int 30, so the DC is 20 + the spell's level. */
  level?: number;
  /** Over the target's sheet: a neutral, medium humanoid of 5 Hit Dice, with 500 hit points and 10 in every score. */
  target?: object;
  caster?: object;
  /** Further targets' sheets, by id. They are named in the cast unless `cast.targets` says otherwise. */
  others?: Record<string, object>;
  /** Commands played first. */
  before?: object[];
  /** Over the cast: `variant`, `rolls`, `targets`, `willing`… A personal spell has no targets. */
  cast?: object;
  saves?: boolean;
}

const gm = { isGm: true, isSender: true, sees: () => "open" as const, name: (id: string) => id };

export class Scene {
  state = emptyTable;
  /** The id of the spell's effect. */
  effect = "";
  /** The code with which the cast was refused, if it was. */
  refused: string | undefined;
  /** The last command's events, and the same in words. */
  events: any[] = [];
  story = "";
  private address = 0;

  constructor(public saves: boolean) {}

  /** Gives the refusal's code, or "ok". */
  try(input: object): string {
    const command = parseCommand(input);
    if (isRefusal(command)) throw new Error(command.message);
    const throwDice = (purpose: string, count: number, sides: number) => {
      const face = purpose.startsWith("save:") && !this.saves ? 1 : sides;
      return { source: "server" as const, sides, faces: Array(count).fill(face), seed: 0, step: 0 };
    };
    const dice = new Dice({ throwDice, typed: (command as any).rolls });
    const decision = decide(this.state, command as any, { address: this.address + 1, seat: gmSeat.id, dice });
    this.story = decision.ok
      ? decision.events.map((event) => narrate(event, gm)?.text ?? "").join(" ")
      : decision.message;
    if (!decision.ok) return decision.code;
    [this.state, this.events] = [decision.state, [...decision.events]];
    this.address++;
    return "ok";
  }

  play(...commands: object[]) {
    for (const command of commands)
      if (this.try(command) !== "ok") throw new Error(`${JSON.stringify(command)}: ${this.story}`);
    return this;
  }

  /** Another spell, forced, by a second caster of level 20. */
  alsoCast(spell: string, fields: object = {}) {
    return this.play(rivalCasts(spell, fields));
  }

  wait(rounds: number) {
    return this.play({ type: "wait", rounds });
  }

  trigger(fields: object = {}) {
    return this.play({ type: "trigger", by: "caster", effect: this.effect, targets: ["target"], ...fields });
  }

  hit(amount: number, fields: object = {}) {
    return this.play({ type: "damage", target: "target", amount, ...fields });
  }

  see(id: string): any {
    return viewOf(sightOf(this.state, this.address, gmSeat)).characters[id];
  }

  get target() {
    return this.see("target");
  }

  get caster() {
    return this.see("caster");
  }

  /** Hit points that it has lost. */
  lost(id = "target"): number {
    return this.see(id).maxHp - this.see(id).hp;
  }

  /** What hangs on it, in words. */
  does(id = "target"): string[] {
    return this.see(id).affectedBy.flatMap((mark) => mark.does ?? []);
  }

  /** Whether the spell is still running. */
  get runs(): boolean {
    return this.caster.effects.some(({ id }) => id === this.effect);
  }

  casts(spell: string, fields: object) {
    this.effect = `e${this.address + 1}`;
    const code = this.try({ type: "cast", by: "caster", spell, ...fields });
    this.refused = code === "ok" ? undefined : code;
    return this;
  }
}

/** For `before`: a forced cast on the target by the second caster. */
export function rivalCasts(spell: string, fields: object = {}) {
  return { type: "cast", by: "rival", spell, targets: ["target"], force: true, ...fields };
}

export function suffers(name: string, fields: object = {}) {
  return { type: "condition.add", targets: ["target"], name, ...fields };
}

export const undead = { creatureType: "undead", abilities: { con: null } };
export const construct = { creatureType: "construct", abilities: { con: null } };

const tester = {
  id: "tester",
  system: "magicka",
  ability: "int",
  poolPerLevel: 100,
  tolerancePerLevel: 100,
  list: "wizard",
  progression: Array(20).fill(9),
};

function creature(id: string, sheet: object = {}) {
  return { type: "character.add", id, name: id, system: "none", hp: 500, level: 5, alignment: "N", ...sheet };
}

function mage(id: string, level: number, sheet?: object) {
  return creature(id, {
    system: "magicka",
    classes: [{ class: "tester", level }],
    level,
    abilities: { int: 30 },
    ...sheet,
  });
}

/** The spell is cast outside an encounter, timed and not sustained, so that its own duration shows. */
function sceneOf(
  name: string,
  { level = 10, target, caster, others = {}, before = [], cast, saves = false }: Setting = {},
) {
  const spell = findSpell({}, name)!;
  const scene = new Scene(false).play(
    { type: "class.define", class: tester },
    { type: "table.rules", rules: { sustainLimit: "none" } },
    { type: "spell.define", spells: [{ name, levels: { tester: pooledLevel(spell) }, sustained: false }] },
    mage("caster", level, caster),
    mage("rival", 20),
    creature("target", target),
    ...Object.entries(others).map(([id, sheet]) => creature(id, sheet)),
    ...before,
  );
  scene.saves = saves;
  return scene.casts(name, { targets: spell.personal ? undefined : ["target", ...Object.keys(others)], ...cast });
}

/** The test of one spell, written from its text. */
export function spell(name: string, body: (cast: (setting?: Setting) => Scene) => void) {
  test(name, () => body((setting) => sceneOf(name, setting)));
}
