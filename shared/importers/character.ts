import type { Homebrew } from "../catalogue/catalogue.js";
import { abilities, abilityNames, saveNames, saves } from "../core/abilities.js";
import type { ClassLevels } from "../core/character.js";
import { idFrom } from "../core/ids.js";
import { isRefusal, type Refusal, refuse } from "../core/refusal.js";
import { checkSize, type Review, some } from "../core/review.js";
import { capitalised, count, list, signed } from "../core/words.js";
import { type Command, parseCommand } from "../protocol/command.js";
import { asOneClass, type ImportedCasting } from "../systems/importing.js";
import type { MagicSystem } from "../systems/magic-system.js";
import { defaultSystem, findSystem, systemIds } from "../systems/systems.js";
import { castingLevels, knownSpells } from "./casting.js";
import type { Found } from "./found.js";
import { readFoundry } from "./foundry.js";
import { readPcgen } from "./pcgen.js";

export interface CharacterOptions {
  /** A system's id or `none`; the default system if absent. A character with no casting class gets `none` whatever is asked. */
  readonly system?: string | undefined;
  /** The table's own spells, so that the character may know them. */
  readonly homebrew?: Homebrew;
}

export interface CharacterImport extends Review {
  readonly command: Extract<Command, { type: "character.add" }>;
}

function readFile(text: string): Found | Refusal {
  if (/^[{[]/.test(text.trimStart())) return readFoundry(text.trim());
  if (/^[ \t]*(PCGVERSION|CHARACTERNAME):/m.test(text)) return readPcgen(text);
  return refuse("invalid", "This is neither a Foundry D35E actor (.json) nor a PCGen character (.pcg).");
}

function idOf(name: string): string {
  return idFrom(name.replace(/['’]/g, ""));
}

function describeClass({ class: id, level, specialty, prohibited, domains }: ClassLevels): string {
  const parts = [
    `${capitalised(id)} ${level}`,
    specialty && `specialty ${specialty}`,
    prohibited && `prohibited ${list(prohibited)}`,
    domains && `domains ${list(domains)}`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

function describe(found: Found, name: string, level: number, { classes, spells }: ImportedCasting): string[] {
  return [
    `${name}, ${found.format}: level ${level}, ${count(found.hp, "hit point")}${found.undead ? ", undead" : ""}.`,
    `${abilities.map((ability) => `${abilityNames[ability]} ${found.abilities[ability] ?? "none"}`).join(", ")}.`,
    `${saves.map((save) => `${saveNames[save]} ${signed(found.saves[save])}`).join(", ")}.`,
    ...classes.map(describeClass),
    ...(spells.length > 0 ? [`${count(spells.length, "spell")}: ${some(spells.map((spell) => spell.name))}.`] : []),
  ];
}

function asFirstClass(system: MagicSystem, casting: ImportedCasting, review: Review): ImportedCasting {
  const first = Object.values(system.classes).slice(0, 1);
  return { ...casting, classes: first.map((definition) => asOneClass(definition, casting, review)) };
}

function castingOf(found: Found, system: MagicSystem | undefined, homebrew: Homebrew, review: Review): ImportedCasting {
  const classes = castingLevels(found, review);
  if (!system || classes.length === 0) {
    if (system) review.guessed.push("It uses no magic system, having no casting class that manalog knows.");
    if (classes.length > 0 || found.spells.length > 0) review.leftOut.push("Its casting and its spells.");
    return { classes: [], spells: [] };
  }
  const asFound = { classes, spells: knownSpells(found, homebrew, review) };
  const casting = system.adopt?.(found, asFound, review) ?? asFirstClass(system, asFound, review);
  if (casting.spells.length === 0) review.guessed.push("With no spells listed, it may cast any that its class can.");
  return casting;
}

/** Turns a Foundry D35E actor or a PCGen file into a command. The player's name and portrait are never read. */
export function readCharacter(text: string, options: CharacterOptions = {}): CharacterImport | Refusal {
  const { system = defaultSystem.id, homebrew = {} } = options;
  if (system !== "none" && !findSystem(system))
    return refuse("invalid", `The system must be ${list([...systemIds, "none"], "or")}.`);
  const found = checkSize(text) ?? readFile(text);
  if (isRefusal(found)) return found;
  const review: Review = { read: [], guessed: [...found.guessed], leftOut: [...found.leftOut] };
  const name = found.name.trim() || "Unnamed";
  if (name !== found.name.trim()) review.guessed.push(`The file gives no name, so it is ${name}.`);
  const casting = castingOf(found, findSystem(system), homebrew, review);
  const { classes, spells } = casting;
  const level = found.classes.reduce((sum, each) => sum + each.level, 0) || 1;
  const command = parseCommand({
    type: "character.add",
    id: idOf(name),
    name,
    system: classes.length > 0 ? system : "none",
    ...(classes.length > 0 && { classes }),
    abilities: found.abilities,
    hp: found.hp,
    level,
    saves: found.saves,
    ...(found.concentration !== undefined && { concentration: found.concentration }),
    ...(found.initiative !== undefined && { initiative: found.initiative }),
    ...(found.undead && { undead: true }),
    ...(spells.length > 0 && { spells: spells.map((spell) => spell.name) }),
  });
  if (isRefusal(command))
    return refuse(command.code, `The file holds a value that a table refuses. ${command.message}`);
  return { ...review, command: command as CharacterImport["command"], read: describe(found, name, level, casting) };
}
