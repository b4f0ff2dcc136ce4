/** Monsters that are looked for under a word that is neither in all their names nor a type. */
// biome-ignore format: a family reads best in few lines
export const families: Readonly<Record<string, readonly string[]>> = {
  demon: [
    "Babau", "Balor", "Bebilith", "Dretch", "Glabrezu", "Hezrou", "Marilith", "Nalfeshnee", "Quasit", "Retriever",
    "Succubus", "Vrock",
  ],
  devil: [
    "Barbed Devil", "Bearded Devil", "Bone Devil", "Chain Devil", "Erinyes", "Hellcat", "Horned Devil", "Ice Devil", "Imp",
    "Lemure", "Pit Fiend",
  ],
  dinosaur: ["Deinonychus", "Elasmosaurus", "Megaraptor", "Triceratops", "Tyrannosaurus"],
  genie: ["Djinni", "Efreeti", "Janni"],
  hag: ["Annis", "Green Hag", "Sea Hag"],
  inevitable: ["Kolyarut", "Marut", "Zelekhut"],
  sprite: ["Grig", "Nixie", "Pixie"],
};
