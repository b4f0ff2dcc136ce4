/** A wizard 5 / loremaster 2 / cleric 1, as PCGen writes one. */
export const pcg = `PCGVERSION:2.0
GAMEMODE:35e
# Character Bio
CHARACTERNAME:Ysolde&colon; the Grey
PLAYERNAME:Private Person
PORTRAIT:C&colon;\\Users\\private\\face.png
STAT:STR|SCORE:8
STAT:DEX|SCORE:14
STAT:CON|SCORE:12
STAT:INT|SCORE:18
STAT:WIS|SCORE:13
STAT:CHA|SCORE:10
RACE:Elf
CLASS:Wizard|SUBCLASS:Evoker|LEVEL:5|PROHIBITED:Enchantment,Necromancy
CLASS:Loremaster|LEVEL:2
CLASS:Cleric|SUBCLASS:None|LEVEL:1
CLASS:Druid|LEVEL:0
CLASSABILITIESLEVEL:Wizard=1|SPECIALTIES:[SPECIALTY:Evocation|HITPOINTS:99]|HITPOINTS:4
CLASSABILITIESLEVEL:Wizard=2|HITPOINTS:2
CLASSABILITIESLEVEL:Wizard=3|HITPOINTS:3
CLASSABILITIESLEVEL:Wizard=4|HITPOINTS:1|PRESTAT:INT=1
CLASSABILITIESLEVEL:Wizard=5|HITPOINTS:4
CLASSABILITIESLEVEL:Loremaster=1|HITPOINTS:2|ABILITY:[PROMPT:SPELLCASTER(Arcane)|CHOICE:Wizard]
CLASSABILITIESLEVEL:Loremaster=2|HITPOINTS:3|ADD:[SPELLCASTER:ANY|CHOICE:Wizard]
CLASSABILITIESLEVEL:Cleric=1|HITPOINTS:6
SKILL:Concentration|CLASSBOUGHT:[CLASS:Wizard|RANKS:8.0|COST:1]|CLASSBOUGHT:[CLASS:Cleric|RANKS:1.5|COST:1]
SKILL:Concentration (Cast defensively)|CLASSBOUGHT:[CLASS:Wizard|RANKS:4.0|COST:1]
ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:Improved Initiative
FEAT:Iron Will|TYPE:General
DOMAIN:Fire|SOURCE:[TYPE:PCClass|NAME:Cleric|LEVEL:1]
DOMAIN:Moon|SOURCE:[TYPE:PCClass|NAME:Cleric|LEVEL:1]
SPELLNAME:Fireball|TIMES:1|CLASS:Wizard|BOOK:Known Spells|SPELLLEVEL:3
SPELLNAME:Fireball|TIMES:2|CLASS:Wizard|BOOK:Prepared|SPELLLEVEL:4|FEATLIST:[FEAT:Still Spell]
SPELLNAME:Invisibility (Greater)|TIMES:1|CLASS:Wizard|BOOK:Known Spells|SPELLLEVEL:4
SPELLNAME:Orlo's Acid Arrow|TIMES:1|CLASS:Wizard|BOOK:Known Spells|SPELLLEVEL:2
SPELLNAME:Glitterdust|TIMES:1|CLASS:Wizard|BOOK:Known Spells|SPELLLEVEL:2
SPELLNAME:Ash Veil|TIMES:1|CLASS:Wizard|BOOK:Known Spells|SPELLLEVEL:2
SPELLNAME:Dancing Lights|TIMES:1|CLASS:Elf|BOOK:Innate|SPELLLEVEL:0
`;

/** An illusionist 3 / cleric 2, as Foundry exports one under `data` (to version 9) or `system`. */
export function actor(key = "system"): any {
  const item = (type, name, fields) => ({ name, type, img: "private.png", [key]: fields });
  const scores = { str: 9, dex: 12, con: 14, int: 17, wis: 13, cha: 8 };
  return {
    name: "Brannoc Élan",
    type: "character",
    img: "worlds/private/face.png",
    [key]: {
      abilities: Object.fromEntries(Object.entries(scores).map(([name, total]) => [name, { total, value: 10 }])),
      attributes: {
        hp: { max: 31, value: 20, temp: null },
        savingThrows: { fort: { total: 6 }, ref: { total: 2 }, will: { total: 7 } },
        init: { total: 1 },
        creatureType: "humanoid",
        spells: {
          spellbooks: {
            primary: { class: "wizard", bonusPrestigeCl: 0, cl: { base: 0, total: 0, formula: "" } },
            secondary: { class: "cleric", bonusPrestigeCl: null, cl: { base: 0, total: 0, formula: "" } },
          },
        },
      },
      skills: { coc: { rank: null, mod: 8 } },
    },
    items: [
      item("class", "Wizard", { levels: 3, classType: "base" }),
      item("class", "Cleric", { levels: "2", classType: "base" }),
      item("feat", "Illusion School", {
        spellSpecializationName: "ill",
        spellSpecializationForbiddenNames: "nec, trs",
      }),
      item("feat", "Sun Domain", { spellSpecializationName: "sun", spellSpecialization: { isDomain: true } }),
      item("spell", "Mirror Image", { spellbook: "primary" }),
      item("spell", "Bless", { spellbook: "secondary" }),
      item("spell", "Ghost Sound", { spellbook: "spelllike" }),
      item("weapon", "Staff", { levels: {} }),
    ],
  };
}

export const sheet = `Name,School,Level,Casting Time,Range,Area,Duration,Dismissible,Save,Notes
Ash Veil,Conjuration (Creation) [Fire],"Sor/Wiz 3, Drd 2",1 round,Close,20-ft. spread,1 min./level,yes,None,smoky
Frost Needle,evo,Wiz 1,1 standard action,Close,,Instantaneous,no,Reflex half,"two
lines"
`;

/** A monster as a line of a Foundry pack has it, with whatever `change` does to its `system`. */
export function packed(name, change: (system) => void = () => {}, items: any[] = []): any {
  const { system } = actor();
  change(system);
  const dice = { name: "Giant*", type: "class", system: { levels: 7, classType: "racial", hp: 30 } };
  return { _id: `id-${name}`, name, type: "npc", system, items: [dice, ...items] };
}

export const packOf = (...records): string => records.map((record) => `${JSON.stringify(record)}\n`).join("");
