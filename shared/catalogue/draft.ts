import { type Refusal, refuse } from "../core/refusal.js";
import { changed, type School, type Spell, type SpellDraft } from "../core/spell.js";
import { parseCastingTime } from "./casting-time.js";
import { parseDefence } from "./defence.js";
import { parseDuration } from "./duration.js";
import { listName } from "./levels.js";
import { spellId } from "./names.js";
import { automationOf, rulesWithout } from "./spell-rules.js";
import { isPersonal, isSummoning } from "./traits.js";

/** What a line says that is not given, or given empty. */
const usual = {
  components: "V, S",
  castingTime: "1 standard action",
  range: "See text",
  duration: "Instantaneous",
  savingThrow: "None",
  spellResistance: "No",
} as const;

function blank(draft: SpellDraft, school: School): Spell {
  return {
    id: spellId(draft.name),
    name: draft.name.trim(),
    school,
    descriptors: [],
    levels: {},
    domains: {},
    components: usual.components,
    castingTime: parseCastingTime(usual.castingTime),
    range: usual.range,
    duration: parseDuration(usual.duration),
    defence: parseDefence(usual.savingThrow),
    spellResistance: usual.spellResistance,
    changesShape: /\bpolymorph\b/i.test(draft.subschool ?? ""),
    areaEffect: Boolean(draft.area) && !draft.target,
  };
}

function merged(levels: Spell["levels"], changes: SpellDraft["levels"] = {}): Spell["levels"] {
  const result = new Map(Object.entries(levels));
  for (const [list, level] of Object.entries(changes)) {
    if (level === null) result.delete(listName(list));
    else result.set(listName(list), level);
  }
  return Object.fromEntries(result);
}

/** A line given as it already stands keeps the catalogue's reading of it. */
function reread<Line extends { readonly text: string }>(line: Line, text: string, parse: (text: string) => Line): Line {
  return text === line.text ? line : parse(text);
}

/** A new spell from a draft, or `base` as changed by it, leaving aside the magic systems' own fields. */
export function draftedSpell(base: Spell | undefined, draft: SpellDraft): Spell | Refusal {
  if (spellId(draft.name) === "") return refuse("invalid", "A spell's name needs a letter or a digit.");
  const before: Spell | undefined = base ?? (draft.school && blank(draft, draft.school));
  if (!before) return refuse("invalid", `${draft.name} is a new spell, so it needs a school.`);
  const subschool = draft.subschool ?? before.subschool;
  const line = (key: keyof typeof usual, was: string): string =>
    (draft[key] ?? was) === was ? was : draft[key] || usual[key];
  const range = line("range", before.range);
  const area = draft.area ?? before.area;
  const summons = subschool === before.subschool ? before.summoning : isSummoning(subschool);
  const after: Spell = {
    ...before,
    school: draft.school ?? before.school,
    subschool: subschool || undefined,
    descriptors: draft.descriptors ?? before.descriptors,
    levels: merged(before.levels, draft.levels),
    domains: merged(before.domains, draft.domains),
    components: line("components", before.components),
    castingTime: reread(before.castingTime, line("castingTime", before.castingTime.text), parseCastingTime),
    range,
    target: (draft.target ?? before.target) || undefined,
    area: area || undefined,
    effect: (draft.effect ?? before.effect) || undefined,
    duration: reread(before.duration, line("duration", before.duration.text), parseDuration),
    defence: reread(before.defence, line("savingThrow", before.defence.text), parseDefence),
    spellResistance: line("spellResistance", before.spellResistance),
    personal: isPersonal(range, area) || undefined,
    changesShape: (draft.changesShape ?? before.changesShape) || undefined,
    summoning: (draft.summoning ?? summons) || undefined,
    areaEffect: (draft.areaEffect ?? before.areaEffect) || undefined,

    summary: (draft.summary ?? before.summary) || undefined,
    ...workingsOf(before, draft),
  };
  return { ...after, leftToTable: undefined, ...automationOf(after) };
}

/** `rules` replaces all that it did. An `impact` replaces only what it did to hit points, and a `buff` what it hung on its targets. */
function workingsOf(before: Spell, { rules, impact, buff }: SpellDraft): Pick<Spell, "rules" | "impact" | "buff"> {
  if (rules !== undefined) return { rules: rules ?? {}, impact: impact ?? undefined, buff: buff ?? undefined };
  const replaced = [
    ...(impact === undefined ? [] : (["damage", "heal", "slay"] as const)),
    ...(buff === undefined ? [] : (["grant"] as const)),
  ];
  const written = before.rules ?? {};
  return {
    rules: replaced.length > 0 ? rulesWithout(written, replaced) : written,
    impact: changed(before.impact, impact),
    buff: changed(before.buff, buff),
  };
}
