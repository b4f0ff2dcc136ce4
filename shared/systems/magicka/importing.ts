import { domains } from "../../catalogue/levels.js";
import type { ClassLevels } from "../../core/character.js";
import { quoted, type Review, schoolNamed, some } from "../../core/review.js";
import type { School } from "../../core/spell.js";
import type { CasterChoices, ImportedCasting } from "../importing.js";

function asWizard(found: CasterChoices, review: Review): Partial<ClassLevels> {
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

function asCleric(found: CasterChoices, review: Review): Partial<ClassLevels> {
  const named = [...new Set(found.domains.map((name) => name.toLowerCase()))];
  const known = named.filter((name) => domains.includes(name));
  const unknown = named.filter((name) => !domains.includes(name));
  if (unknown.length > 0) review.leftOut.push(`Domains not in the catalogue: ${some(unknown)}.`);
  if (named.length === 0) review.leftOut.push("The cleric's domains: the file names none.");
  return known.length > 0 ? { domains: known } : {};
}

/** These classes may pray for any spell of their list, so what a file lists is often just one day's choice. */
const wholeListClasses = new Set(["cleric", "druid", "paladin", "ranger"]);

export function adopt(found: CasterChoices, { classes, spells }: ImportedCasting, review: Review): ImportedCasting {
  const open = classes.filter((levels) => wholeListClasses.has(levels.class)).map((levels) => levels.class);
  if (open.length > 0 && spells.length > 0) {
    review.guessed.push(`It knows only the spells listed. Clear its list to open every ${some(open)} spell.`);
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
