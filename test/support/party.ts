export const mira = {
  type: "character.add",
  id: "mira",
  name: "Mira",
  system: "magicka",
  classes: [{ class: "wizard", level: 6 }],
  abilities: { int: 20 },
  hp: 30,
};
export const tam = {
  type: "character.add",
  id: "tam",
  name: "Tam",
  system: "mindspace",
  classes: [{ class: "scholar", level: 6 }],
  abilities: { int: 16, wis: 14, cha: 14 },
  hp: 20,
};

export function foe(id = "ogre", sheet: object = {}) {
  return { type: "character.add", id, name: id, system: "none", hp: 200, ...sheet };
}

export const ogre = foe("ogre", { name: "Ogre", level: 4 });

export function casting(by: string, spell: string, fields: object = {}) {
  return { type: "cast", by, spell, ...fields };
}
