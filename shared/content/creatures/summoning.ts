// The figures are Open Game Content: see OGL.txt.
import type { Sheet } from "../../core/sheet.js";

/** The creatures of one level of a list, by the alignment that they come with. */
export type SummoningLevel = Readonly<Partial<Record<NonNullable<Sheet["alignment"]>, readonly string[]>>>;

function elementals(age: string): string[] {
  return ["Air", "Earth", "Fire", "Water"].map((element) => `${age} ${element} Elemental`);
}

const mephits = ["Air", "Dust", "Earth", "Fire", "Ice", "Magma", "Ooze", "Salt", "Steam", "Water"].map(
  (kind) => `${kind} Mephit`,
);

/** From level 1 up. These are names only, so that a page can offer them without the bestiary. */
// biome-ignore format: a table
export const summoningLists: Readonly<Record<"monster" | "nature's ally", readonly SummoningLevel[]>> = {
  monster: [
    { LG: ["Celestial Dog", "Celestial Owl"],
      NG: ["Celestial Giant Fire Beetle", "Celestial Porpoise"],
      CG: ["Celestial Badger", "Celestial Monkey"],
      LE: ["Fiendish Dire Rat", "Fiendish Raven"],
      NE: ["Fiendish Medium Monstrous Centipede", "Fiendish Small Monstrous Scorpion"],
      CE: ["Fiendish Hawk", "Fiendish Small Monstrous Spider", "Fiendish Octopus", "Fiendish Small Viper Snake"] },
    { LG: ["Celestial Giant Bee"],
      NG: ["Celestial Giant Bombardier Beetle", "Celestial Riding Dog"],
      CG: ["Celestial Eagle"],
      LE: ["Lemure", "Fiendish Squid", "Fiendish Wolf"],
      NE: ["Fiendish Large Monstrous Centipede", "Fiendish Medium Monstrous Scorpion", "Fiendish Medium Shark"],
      CE: ["Fiendish Medium Monstrous Spider", "Fiendish Medium Viper Snake"] },
    { LG: ["Celestial Black Bear"],
      NG: ["Celestial Bison"],
      CG: ["Celestial Dire Badger", "Celestial Hippogriff"],
      N: [...elementals("Small")],
      LE: ["Fiendish Ape", "Fiendish Dire Weasel", "Hell Hound", "Fiendish Constrictor Snake"],
      NE: ["Fiendish Boar", "Fiendish Dire Bat", "Fiendish Huge Monstrous Centipede"],
      CE: ["Fiendish Crocodile", "Dretch", "Fiendish Large Viper Snake", "Fiendish Wolverine"] },
    { LG: ["Lantern Archon", "Celestial Giant Owl"],
      CG: ["Celestial Giant Eagle", "Celestial Lion"],
      N: [...mephits],
      LE: ["Fiendish Dire Wolf", "Fiendish Giant Wasp"],
      NE: ["Fiendish Giant Praying Mantis", "Fiendish Large Shark", "Yeth Hound"],
      CE: ["Fiendish Large Monstrous Spider", "Fiendish Huge Viper Snake", "Howler"] },
    { LG: ["Hound Archon", "Celestial Brown Bear"],
      NG: ["Celestial Giant Stag Beetle", "Celestial Sea Cat"],
      CG: ["Celestial Griffon"],
      N: [...elementals("Medium")],
      LE: ["Achaierai", "Bearded Devil", "Fiendish Deinonychus", "Fiendish Dire Ape"],
      NE: ["Fiendish Dire Boar", "Fiendish Huge Shark", "Fiendish Large Monstrous Scorpion", "Shadow Mastiff"],
      CE: ["Fiendish Dire Wolverine", "Fiendish Giant Crocodile", "Fiendish Tiger"] },
    { LG: ["Celestial Polar Bear"],
      NG: ["Celestial Orca"],
      CG: ["Bralani", "Celestial Dire Lion"],
      N: [...elementals("Large"), "Janni"],
      CN: ["Chaos Beast"],
      LE: ["Chain Devil", "Xill"],
      NE: ["Fiendish Gargantuan Monstrous Centipede", "Fiendish Rhinoceros"],
      CE: ["Fiendish Elasmosaurus", "Fiendish Huge Monstrous Spider", "Fiendish Giant Constrictor Snake"] },
    { LG: ["Celestial Elephant"],
      NG: ["Avoral", "Celestial Baleen Whale"],
      CG: ["Djinni"],
      N: [...elementals("Huge"), "Invisible Stalker"],
      LE: ["Bone Devil", "Fiendish Megaraptor"],
      NE: ["Fiendish Huge Monstrous Scorpion"],
      CE: ["Babau", "Fiendish Giant Octopus", "Fiendish Girallon"] },
    { LG: ["Celestial Dire Bear"],
      NG: ["Celestial Cachalot Whale", "Celestial Triceratops"],
      CG: ["Lillend"],
      N: [...elementals("Greater")],
      LE: ["Fiendish Giant Squid", "Hellcat"],
      NE: ["Fiendish Colossal Monstrous Centipede"],
      CE: ["Fiendish Dire Tiger", "Fiendish Gargantuan Monstrous Spider", "Fiendish Tyrannosaurus", "Vrock"] },
    { LG: ["Couatl"],
      NG: ["Leonal"],
      CG: ["Celestial Roc"],
      N: [...elementals("Elder")],
      LE: ["Barbed Devil"],
      NE: ["Fiendish Dire Shark", "Fiendish Gargantuan Monstrous Scorpion", "Night Hag"],
      CE: ["Bebilith", "Fiendish Colossal Monstrous Spider", "Hezrou"] },
  ],
  "nature's ally": [
    { N: ["Dire Rat", "Eagle", "Monkey", "Octopus", "Owl", "Porpoise", "Small Viper Snake", "Wolf"] },
    { N: ["Black Bear", "Crocodile", "Dire Badger", "Dire Bat", ...elementals("Small"), "Hippogriff", "Medium Shark", "Medium Viper Snake", "Squid", "Wolverine"] },
    { N: ["Ape", "Dire Weasel", "Dire Wolf", "Lion", "Large Shark", "Constrictor Snake", "Large Viper Snake", "Thoqqua"],
      NG: ["Giant Eagle", "Giant Owl"],
      CN: ["Satyr"] },
    { N: ["Juvenile Arrowhawk", "Brown Bear", "Giant Crocodile", "Deinonychus", "Dire Ape", "Dire Boar", "Dire Wolverine", ...elementals("Medium"), "Sea Cat", "Huge Shark", "Huge Viper Snake", "Tiger", "Juvenile Tojanida", "Minor Xorn"],
      NE: ["Flamebrother Salamander"],
      CG: ["Unicorn"] },
    { N: ["Adult Arrowhawk", "Polar Bear", "Dire Lion", "Elasmosaurus", ...elementals("Large"), "Griffon", "Janni", "Rhinoceros", "Giant Constrictor Snake", "Nixie", "Adult Tojanida", "Orca"],
      CN: ["Satyr"] },
    { N: ["Dire Bear", ...elementals("Huge"), "Elephant", "Girallon", "Megaraptor", "Giant Octopus", "Baleen Whale", "Average Xorn"],
      NG: ["Pixie"],
      NE: ["Average Salamander"] },
    { N: ["Elder Arrowhawk", "Dire Tiger", ...elementals("Greater"), "Invisible Stalker", "Giant Squid", "Triceratops", "Tyrannosaurus", "Cachalot Whale", "Elder Xorn"],
      NG: ["Djinni", "Pixie"] },
    { N: ["Dire Shark", "Roc", "Elder Tojanida"],
      NE: ["Noble Salamander"] },
    { N: [...elementals("Elder")],
      NG: ["Grig", "Pixie"],
      CG: ["Celestial Charger"] },
  ],
};

/** How many come from the spell's own level, from the one below, and from any lower. */
export const summonedCounts = [1, "1d3", "1d4 + 1"] as const;

/** The special attack by which a fiend or a mephit calls its kin. One that was itself summoned lacks it. */
export const summonPower = "Summon";
