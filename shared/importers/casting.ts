import { domains, findSpell, type Homebrew } from "../catalogue/catalogue.js";
import { sorcererKnown } from "../content/classes/progressions.js";
import type { ClassLevels } from "../core/character.js";
import type { School, Spell } from "../core/spell.js";
import { count } from "../core/words.js";
import { castingClass, type Found } from "./found.js";
import { quoted, type Review, schoolNamed, some } from "./review.js";

/** The part of a character that depends on its magic system. */
export interface Casting {
  readonly classes: readonly ClassLevels[];
  readonly spells: readonly Spell[];
}

const levelMax = 20;

function capped(name: string, level: number, review: Review): number {
  if (level > levelMax) review.leftOut.push(`The levels of ${name} above ${levelMax}.`);
  return Math.min(level, levelMax);
}

export function castingLevels(found: Found, review: Review): ClassLevels[] {
  const levels = new Map<string, number>();
  const others: string[] = [];
  for (const { name, level, advanced } of found.classes) {
    const id = castingClass(name);
    if (level < 1) continue;
    if (!id) {
      others.push(`${name} ${level}`);
      continue;
    }
    if (advanced !== 0) {
      review.guessed.push(
        `${name} ${level} plays as level ${level + advanced}, the caster level that the file gives it.`,
      );
    }
    levels.set(id, (levels.get(id) ?? 0) + level + advanced);
  }
  if (others.length > 0) {
    review.leftOut.push(`Any casting of their own by ${some(others)}: those levels count toward character level only.`);
  }
  return Array.from(levels, ([id, level]) => ({ class: id, level: capped(id, level, review) }));
}

/** Books name some spells after wizards whom the SRD drops or calls "Mage", and files add notes in brackets. */
function likelySpell(name: string, homebrew: Homebrew): Spell | undefined {
  const bare = name.replace(/\([^()]*\)\s*$/, "");
  const owner = /^\S+['’]s /;
  const tries = [bare, bare.replace(owner, ""), bare.replace(owner, "Mage's ")];
  return tries.map((each) => findSpell(homebrew, each)).find(Boolean);
}

export function knownSpells(found: Found, homebrew: Homebrew, review: Review): Spell[] {
  const spells = new Set<Spell>();
  const unknown: string[] = [];
  for (const name of new Set(found.spells)) {
    const exact = findSpell(homebrew, name);
    const spell = exact ?? likelySpell(name, homebrew);
    if (!spell) unknown.push(quoted(name));
    else spells.add(spell);
    if (spell && !exact) review.guessed.push(`${quoted(name)} is ${spell.name}.`);
  }
  if (unknown.length > 0) review.leftOut.push(`Spells not in the catalogue: ${unknown.join(", ")}.`);
  return [...spells];
}

function asWizard(found: Found, review: Review): Partial<ClassLevels> {
  const specialty = schoolNamed(found.specialty ?? "");
  const prohibited = new Set<School>();
  for (const name of found.prohibited) {
    const school = schoolNamed(name);
    if (school && school !== specialty) prohibited.add(school);
    else review.leftOut.push(`The prohibited school ${quoted(name)}.`);
  }
  return {
    ...(specialty && specialty !== "Universal" && { specialty }),
    ...(prohibited.size > 0 && { prohibited: [...prohibited] }),
  };
}

function asCleric(found: Found, review: Review): Partial<ClassLevels> {
  const named = [...new Set(found.domains.map((name) => name.toLowerCase()))];
  const known = named.filter((name) => domains.includes(name));
  const unknown = named.filter((name) => !domains.includes(name));
  if (unknown.length > 0) review.leftOut.push(`Domains not in the catalogue: ${some(unknown)}.`);
  if (named.length === 0) review.leftOut.push("The cleric's domains: the file names none.");
  return known.length > 0 ? { domains: known } : {};
}

/** These classes may pray for any spell of their list, so what a file lists is often just one day's choice. */
const wholeListClasses = new Set(["cleric", "druid", "paladin", "ranger"]);

export function underMagicka(found: Found, { classes, spells }: Casting, review: Review): Casting {
  const open = classes.filter((levels) => wholeListClasses.has(levels.class)).map((levels) => levels.class);
  if (open.length > 0 && spells.length > 0) {
    review.guessed.push(`It knows only the file's spells. Clear its list to open every ${some(open)} spell.`);
  }
  if (found.domains.length > 0 && !open.includes("cleric")) {
    review.leftOut.push(`Domains, which only a cleric has: ${some(found.domains)}.`);
  }
  return {
    spells,
    classes: classes.map((levels) => ({
      ...levels,
      ...(levels.class === "wizard" && asWizard(found, review)),
      ...(levels.class === "cleric" && asCleric(found, review)),
    })),
  };
}

export function underMindspace(found: Found, { classes, spells }: Casting, review: Review): Casting {
  const sum = classes.reduce((total, levels) => total + levels.level, 0);
  const level = capped("Scholar", sum, review);
  const most = sorcererKnown(level);
  const excluded = spells.filter((spell) => spell.mindspace.excluded).map((spell) => spell.name);
  const allowed = spells.filter((spell) => !spell.mindspace.excluded);
  const surplus = allowed.slice(most).map((spell) => spell.name);
  review.guessed.push(`Its casting classes become Scholar ${level}.`);
  if (found.specialty || found.domains.length > 0) review.leftOut.push("Specialty and domains: Mindspace has none.");
  if (excluded.length > 0) review.leftOut.push(`Spells that Mindspace excludes: ${excluded.join(", ")}.`);
  if (surplus.length > 0) {
    review.leftOut.push(`Past the ${count(most, "spell")} that this Scholar may know: ${surplus.join(", ")}.`);
  }
  return { classes: [{ class: "scholar", level }], spells: allowed.slice(0, most) };
}
