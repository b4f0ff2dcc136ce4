import { describe, expect } from "vitest";
import { castMechanics } from "../../shared/view/mechanics/spells.js";
import { rivalCasts, type Scene, spell, undead } from "./kit.js";

// Clauses that are easy to miss: a spell's edges, and what it does when it meets another.

const onCaster = (name: string) => rivalCasts(name, { targets: ["caster"] });
const sword = { name: "Longsword", bonuses: [5], damage: "1d8" };
const fight = { type: "encounter.start", order: ["caster", "target"] };
const names = (scene: Scene, id = "target") => scene.state.characters[id].marks.map(({ name }) => name);

describe("clouds hide and clog", () => {
  spell("Acid Fog", (cast) => {
    expect(cast().target).toMatchObject({ speed: 5, missChance: 20 });
    const free = cast({ before: [rivalCasts("Freedom of Movement")] });
    expect([free.lost(), free.target.speed, free.target.attackBonus.melee, free.target.missChance]).toEqual([
      12, 30, 0, 20,
    ]);
  });
  spell("Cloudkill", (cast) => {
    expect([{ level: 9 }, undead].map((target) => cast({ target }).target.missChance)).toEqual([20, 20]);
    expect(cast({ target: { creatureType: "plant", level: 1 } }).target.status).toBe("up");
  });
  spell("Incendiary Cloud", (cast) => {
    expect([cast({ saves: true }).target.missChance, cast().wait(1).target.missChance]).toEqual([20, 0]);
  });
});

describe("who is reached", () => {
  spell("Animal Growth", (cast) => {
    const size = (variant) => cast({ target: { creatureType: "animal" }, saves: true, cast: { variant } }).target.size;
    expect([size(undefined), size("unwilling")]).toEqual(["large", "medium"]);
  });
  for (const name of ["Animal Shapes", "Baleful Polymorph"])
    spell(name, (cast) => expect(cast({ before: [rivalCasts("Gaseous Form")] }).story).toContain("no fit target"));
  spell("Astral Projection", (cast) => {
    expect([3, 4].map((level) => cast({ level, others: { b: {} } }).refused)).toEqual(["invalid", undefined]);
  });
  spell("Etherealness", (cast) => expect(cast().caster.conditions).toEqual(["invisible"]));
  for (const name of ["Globe of Invulnerability", "Globe of Invulnerability, Lesser"])
    spell(name, (cast) => {
      expect(
        cast()
          .alsoCast("Fireball", { targets: ["caster"] })
          .lost("caster"),
      ).toBe(0);
      const dispelled = (fields) =>
        names(cast({ before: [rivalCasts("Mage Armor")] }).alsoCast("Dispel Magic", fields));
      expect([dispelled({}), dispelled({ area: true })]).toEqual([["Mage Armor"], ["Mage Armor", name]]);
    });
  spell("Hypnotism", (cast) => {
    const rapt = (others) =>
      cast({ target: { level: 1, saves: { will: 10 } }, others, cast: { rolls: { "save:target": 12 } } }).target
        .conditions;
    expect([rapt({}), rapt({ b: { level: 1 } })]).toEqual([["fascinated"], []]);
  });
});

describe("getting loose", () => {
  spell("Animate Plants", (cast) => {
    const held = (variant) =>
      cast({ saves: false, cast: { variant: "entangle" } }).trigger({ variant }).target.conditions;
    expect([held("struggles"), held("breaks free")]).toEqual([["entangled"], []]);
  });
  spell("Animate Rope", (cast) => {
    const bursts = (str) => {
      const scene = cast({ target: { abilities: { str } }, cast: { targets: [] } }).trigger();
      return scene.trigger({ variant: "struggles", rolls: { "save:target": 20 } }).target.conditions;
    };
    expect([bursts(15), bursts(16)]).toEqual([["entangled"], []]);
  });
  spell("Find the Path", (cast) =>
    expect(names(cast({ before: [rivalCasts("Maze", { rolls: {} })] }))).toEqual(["Find the Path"]),
  );
  for (const name of ["Binding", "Dimensional Anchor"])
    spell(name, (cast) => {
      const scene = cast({ target: { subtypes: ["extraplanar"], level: 15 } });
      for (const other of ["Dismissal", "Holy Word"]) expect(scene.alsoCast(other).story).not.toContain("sent away");
      expect(scene.story).toContain("keeps it here");
    });
  spell("Geas/Quest", (cast) => {
    expect([18, 19].map((level) => cast({ level }).alsoCast("Dispel Magic, Greater").runs)).toEqual([false, true]);
  });
});

describe("one spell on another", () => {
  spell("Calm Emotions", (cast) => {
    const scene = cast({ before: [rivalCasts("Insanity")] });
    expect([scene.target.conditions, scene.hit(1).target.conditions]).toEqual([[], ["confused"]]);
  });
  spell("Chill Touch", (cast) => {
    expect(cast({ before: [rivalCasts("Death Ward")] }).target).toMatchObject({ hp: 500, abilities: { str: 10 } });
  });
  for (const name of ["Darkness", "Deeper Darkness"])
    spell(name, (cast) => expect(names(cast({ before: [rivalCasts("Continual Flame")] }))).toEqual([]));
  spell("Imprisonment", (cast) => {
    const entombed = cast().alsoCast("Disintegrate").alsoCast("Bestow Curse", { variant: "str" });
    expect([entombed.lost(), names(entombed), names(entombed.alsoCast("Freedom"))]).toEqual([0, ["Imprisonment"], []]);
  });
});

describe("weapons", () => {
  const wields = (bypasses) => ({
    target: { attacks: [{ ...sword, bypasses }] },
    others: { foe: { elements: [{ type: "reduction", amount: 5, unless: "evil" }] } },
  });
  const blow = (scene: Scene) =>
    scene.play({ type: "attack", by: "target", target: "foe", rolls: { attack: 15 } }).lost("foe");
  spell("Align Weapon", (cast) => {
    const hit = (had) => blow(cast({ ...wields(had), cast: { targets: ["target"], variant: "evil" } }));
    expect([hit(["silver"]), hit(["lawful"])]).toEqual([8, 3]);
  });
  spell("Bless Weapon", (cast) => expect(blow(cast({ ...wields(["evil"]), cast: { targets: ["target"] } }))).toBe(3));
  spell("Holy Sword", (cast) => expect(blow(cast({ ...wields(["evil"]), cast: { targets: ["target"] } }))).toBe(8));
  spell("Divine Power", (cast) => {
    const bite = { name: "Bite", bonuses: [8], damage: "1d4", routine: 2 };
    const scene = cast({ level: 11, caster: { baseAttack: 8, attacks: [{ ...sword, bonuses: [8, 3] }, bite] } });
    expect(scene.caster.attacks.map(({ bonuses }) => bonuses)).toEqual([[14, 9, 4], [14]]);
  });
});

describe("what gives away an invisible caster", () => {
  const unseen = (scene: Scene) => scene.caster.conditions.includes("invisible");
  const before = [onCaster("Invisibility")];
  for (const name of ["Enervation", "Irresistible Dance", "Dimensional Anchor", "Waves of Fatigue"])
    spell(name, (cast) => expect(unseen(cast({ before }))).toBe(false));
  for (const name of ["Bless", "Fog Cloud", "Gaseous Form", "Dispel Evil"])
    spell(name, (cast) => expect(unseen(cast({ before }))).toBe(true));
  spell("Cure Light Wounds", (cast) => {
    expect([{}, undead].map((target) => unseen(cast({ before, target })))).toEqual([true, false]);
  });
  for (const [name, stays] of [
    ["Call Lightning", false],
    ["Flame Blade", false],
    ["Fire Trap", true],
  ] as const)
    spell(name, (cast) => expect(unseen(cast({ before, cast: { targets: [] } }).trigger())).toBe(stays));
});

describe("on its bearer", () => {
  spell("Calm Animals", (cast) => {
    expect(cast({ target: { creatureType: "animal", abilities: { int: 2 } } }).target.speed).toBe(0);
  });
  spell("Delayed Blast Fireball", (cast) => expect(cast().wait(5).trigger().lost()).toBe(60));
  spell("Dimension Door", (cast) => {
    const scene = cast({ before: [fight] });
    expect([scene.does("caster"), scene.does()]).toEqual([["no actions"], []]);
    scene.play({ type: "turn.end" }, { type: "turn.end" });
    expect(scene.does("caster")).toEqual([]);
  });
  spell("False Life", (cast) => {
    expect([19, 20].map((amount) => cast().hit(amount, { target: "caster" }).runs)).toEqual([true, false]);
  });
  spell("Foresight", (cast) => {
    const scene = cast({
      cast: { targets: [] },
      caster: { abilities: { int: 30, dex: 14 } },
      target: { attacks: [sword] },
    });
    scene.play({ ...fight, order: ["target", "caster"], surprised: ["caster"] });
    expect(scene.state.encounter?.waiting).toContain("caster");
    expect(scene.play({ type: "attack", by: "target", target: "caster", rolls: { attack: 8 } }).lost("caster")).toBe(0);
  });
  spell("Gaseous Form", (cast) => expect(cast().target.speed).toBe(10));
  spell("Guidance", (cast) => {
    const modified = cast({ cast: { variant: "skill check" } }).does();
    expect(modified).toEqual([expect.stringMatching(/^\+1 skill checks/i)]);
  });
});

describe("in words", () => {
  spell("Forcecage", (cast) => expect(cast().story).toContain("+4 Armor Class"));
  spell("Gate", (cast) => expect(cast({ cast: { targets: [] } }).story).toContain("beings that it calls"));
  spell("Fire Shield", (cast) => expect(cast().story).toContain("reach"));
  for (const name of ["Chill Metal", "Heat Metal"])
    spell(name, (cast) => {
      const { brief } = castMechanics(cast().state, { by: "caster", spell: name }) as any;
      expect(brief).toMatch(/round 2: 1d4.*round 3-5: 2d4.*round 6: 1d4/);
    });
});
