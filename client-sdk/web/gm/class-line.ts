import type { Sheet } from "../../../shared/core/character.js";
import { className } from "../session/class-name.js";
import { sight } from "../session/session.js";

/** "Wizard 7 (Evocation), Cleric 1 (sun, war)". */
export function classLine({ classes, level = 1 }: Pick<Sheet, "classes" | "level">): string {
  const lines = classes.map((levels) => {
    const focus = levels.specialty ?? levels.domains?.join(", ");
    return `${className(levels.class, sight.value.book)} ${levels.level}${focus ? ` (${focus})` : ""}`;
  });
  return lines.join(", ") || `Level ${level}`;
}
