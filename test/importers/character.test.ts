import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../shared/protocol/text.js";
import { applyDraft } from "../../shared/systems/spells.js";
import { actor, pcg } from "./files.js";
import { read } from "./reading.js";

describe("PCGen", () => {
  test("gives the character, and nothing of its player", () => {
    const result = read(pcg);
    expect(result.command).toMatchObject({
      type: "character.add",
      id: "ysolde-the-grey",
      name: "Ysolde: the Grey",
      system: "magicka",
      classes: [
        { class: "wizard", level: 5, specialty: "Evocation", prohibited: ["Enchantment", "Necromancy"] },
        { class: "cleric", level: 1, domains: ["fire"] },
        { class: "loremaster", level: 2, advances: ["wizard"] },
      ],
      abilities: { str: 8, dex: 16, con: 10, int: 18, wis: 13, cha: 10 },
      subtypes: ["elf"],
      hp: 25,
      saves: { fort: 3, ref: 4, will: 12 },
      baseAttack: 3,
      concentration: 9,
      initiative: 7,
      feats: ["Improved Initiative", "Iron Will"],
      innate: [{ spell: "Dancing Lights", casterLevel: 8, perDay: 1 }],
    });
    expect(result.command.spells.slice(0, 4)).toEqual([
      "Fireball",
      "Invisibility, Greater",
      "Acid Arrow",
      "Glitterdust",
    ]);
    expect(JSON.stringify(result)).not.toMatch(/private/i);
  });

  test("reports each guess and each thing left out", () => {
    const { guessed, leftOut } = read(pcg);
    for (const guess of ["bestiary's Elf", "Orlo's Acid Arrow", "every cantrip"])
      expect(guessed.join()).toContain(guess);
    for (const lost of ["Ash Veil", "moon"]) {
      expect(leftOut.join()).toContain(lost);
    }
  });

  test("knows a table's own spells", () => {
    const veil: any = applyDraft(undefined, { name: "Ash Veil", school: "Evocation", levels: { wizard: 2 } });
    expect(read(pcg, { homebrew: { [veil.id]: veil } }).command.spells).toContain("Ash Veil");
  });

  test("under Mindspace is a Scholar without the excluded spells", () => {
    const { command, leftOut } = read(pcg, { system: "mindspace" });
    expect(command.classes).toEqual([{ class: "scholar", level: 8 }]);
    expect(command.spells).not.toContain("Glitterdust");
    expect(leftOut).toContain("Spells that Mindspace excludes: Glitterdust.");
  });

  test("reads the same as Windows saves it", () => {
    const windows = `\uFEFF${pcg.replaceAll("\n", "\r\n")}`;
    expect(read(decodeText(Buffer.from(windows)))).toEqual(read(pcg));
    expect(read(decodeText(Buffer.from(windows, "utf16le")))).toEqual(read(pcg));
    expect(() => decodeText(Buffer.from("CHARACTERNAME:Élan", "latin1"))).toThrow(/Save it as UTF-8/);
  });
});

describe("Foundry", () => {
  test.each(["data", "system"])("reads an actor kept under %s", (key) => {
    const result = read(actor(key));
    expect(result.command).toEqual({
      type: "character.add",
      id: "brannoc-elan",
      name: "Brannoc Élan",
      system: "magicka",
      classes: [
        { class: "wizard", level: 3, specialty: "Illusion", prohibited: ["Necromancy", "Transmutation"] },
        { class: "cleric", level: 2, domains: ["sun"] },
      ],
      abilities: { str: 9, dex: 12, con: 14, int: 17, wis: 13, cha: 8 },
      hp: 31,
      creatureType: "humanoid",
      innate: [{ spell: "Ghost Sound", casterLevel: 5, perDay: 1 }],
      saves: { fort: 6, ref: 2, will: 7 },
      concentration: 8,
      initiative: 1,
      spells: ["Mirror Image", "Bless"],
    });
    expect(result.leftOut.join()).toMatch(/Wounds/);
    expect(JSON.stringify(result)).not.toMatch(/private/i);
  });

  test("adds up a caster level from its parts, and reports a formula it cannot work out", () => {
    const file = actor();
    Object.assign(file.system.attributes.spells.spellbooks.primary, { bonusPrestigeCl: 2, cl: { formula: "+1" } });
    file.system.attributes.spells.spellbooks.secondary.cl.formula = "@hd";
    const { command, leftOut } = read(file);
    expect(command.classes.map((each) => each.level)).toEqual([6, 2]);
    expect(leftOut).toContain('The caster level formula "@hd" of Cleric.');
  });

  test("reads an undead monster whose items are only ids", () => {
    const file = { ...actor(), items: ["a1", "b2"] };
    file.system.classes = { undead: { name: "Undead*", level: 4 } };
    file.system.abilities.con.total = 0;
    file.system.attributes.creatureType = "undead";
    const { command, leftOut } = read(file);
    expect(command).toMatchObject({ system: "none", level: 4, undead: true, abilities: { con: null } });
    expect(leftOut.join()).toContain("2 items");
  });

  test("a Scholar keeps only as many spells as S5 allows", () => {
    const names = ["Bane", "Bless", "Command", "Doom", "Light", "Virtue", "Mending"];
    const spells = names.map((name) => ({ name, type: "spell", system: {} }));
    const file = { ...actor(), items: [{ name: "Cleric", type: "class", system: { levels: 1 } }, ...spells] };
    const { command, leftOut } = read(file, { system: "mindspace" });
    expect(command.spells).toEqual(names.slice(0, 6));
    expect(leftOut.join()).toMatch(/Past the 6 spells.*Mending/);
  });
});

test.each([
  ["an empty file", " \n", /is empty/],
  ["another kind of file", "Name,Level\n", /neither a Foundry/],
  ["a cut-off actor", JSON.stringify(actor()).slice(0, 200), /not valid JSON/],
  ["a pack of another game", '{"name":"A"}\n{"name":"B"}', /No actor could be read. Line 1, "A"/],
  ["another game's actor", JSON.stringify(actor()).replace("savingThrows", "x"), /system\.attributes\.savingThrows/],
  ["a score that is no number", pcg.replace("SCORE:14", "SCORE:high"), /Line 8: "DEX"/],
  ["a cut-off .pcg", pcg.slice(0, pcg.indexOf("CLASSABILITIESLEVEL:Wizard=3")), /2 of 8 levels/],
  ["endless gear", pcg + "EQUIPNAME:Dagger\n".repeat(5001), /The limit is 5000/],
  ["endless items", JSON.stringify({ ...actor(), items: Array(5001).fill("id") }), /The limit is 5000/],
  ["a name past the limit", pcg.replace("Ysolde", "Y".repeat(200)), /Name/],
])("%s is refused with its cause", (_, text, message) => {
  expect(read(text)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

test("a damaged file gives a character or a refusal, and never throws", () => {
  const file = fc.constantFrom(pcg, JSON.stringify(actor()));
  const property = fc.property(file, fc.nat(), fc.nat(40), fc.string(), (text, place, length, noise) => {
    const at = place % text.length;
    const result = read(text.slice(0, at) + noise + text.slice(at + length));
    expect(result.command?.type ?? result.code).toMatch(/^(character\.add|invalid)$/);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
