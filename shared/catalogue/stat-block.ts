import { grimoire } from "../content/spells/grimoire.js";
import { permanencies } from "../content/spells/permanency.js";
import { castingTimes, shakenOff, specials, welcome } from "../content/spells/readings.js";
import type { Row } from "../content/spells/row.js";
import { own } from "../core/records.js";
import type { School, Spell } from "../core/spell.js";
import { parseCastingTime } from "./casting-time.js";
import { parseDefence } from "./defence.js";
import { parseDuration } from "./duration.js";
import { parseLevels } from "./levels.js";
import { spellId } from "./names.js";
import { automationOf } from "./spell-rules.js";
import { isPersonal, isSummoning } from "./traits.js";

const ranges: Readonly<Record<string, string>> = {
  Close: "Close (25 ft. + 5 ft./2 levels)",
  Medium: "Medium (100 ft. + 10 ft./level)",
  Long: "Long (400 ft. + 40 ft./level)",
};

export function spellOfRow(school: School, row: Row): Spell {
  const [name, levelLine, components, range, duration, savingThrow, spellResistance, more] = row;
  const { descriptors, time = "1 standard action", shape, fills, ...lines } = more;
  const lists = parseLevels(levelLine);
  const permanency = permanencies[name];
  const { summary, ...rules } = grimoire[name] ?? {};
  const spell: Spell = {
    id: spellId(name),
    name,
    school,
    descriptors: descriptors?.split(", ") ?? [],
    ...lists,
    components,
    castingTime: { ...parseCastingTime(castingTimes[name] ?? time), text: time },
    range: own(ranges, range) ?? range,
    ...lines,
    duration: parseDuration(duration),
    defence: {
      ...parseDefence(savingThrow),
      ...(welcome.has(name) && { harmless: true }),
      ...(shakenOff.has(name) && { negates: true }),
    },
    spellResistance,
    ...(isPersonal(range, lines.area) && { personal: true }),
    ...(shape && { changesShape: true }),
    ...(isSummoning(lines.subschool) && { summoning: true }),
    ...(fills && { areaEffect: true }),
    ...(permanency && { permanency }),

    ...(summary && { summary }),
    rules,
    ...specials[name],
  };
  return { ...spell, ...automationOf(spell) };
}
