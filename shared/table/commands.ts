import * as z from "zod/mini";
import { abilities, saves } from "../core/abilities.js";
import { visibilities } from "../core/character.js";
import { limits } from "../core/limits.js";
import {
  acting,
  anyCase,
  characterId,
  characterIds,
  command,
  effectId,
  few,
  line,
  name,
  slug,
  text,
  upTo,
  whole,
} from "../core/shapes.js";
import { schools } from "../core/spell.js";
import { type Registered, systems } from "../systems/systems.js";
import { houseRules } from "./homebrew/house-rules.js";
import { modifierParts, spellDraft } from "./homebrew/spell-shapes.js";

const flag = z.optional(z.boolean());
const bonus = whole(-1000, 1000);
const score = z.optional(whole(0, 200));
const seq = whole(1, Number.MAX_SAFE_INTEGER);
const reason = z.optional(line);
const target = characterId;
const length = {
  rounds: z.optional(whole(0, 1_000_000_000)),
  minutes: z.optional(z.number().check(z.gte(0), z.lte(100_000_000))),
  hours: z.optional(z.number().check(z.gte(0), z.lte(limits.amount))),
  days: z.optional(z.number().check(z.gte(0), z.lte(limits.amount))),
};

const scores = z.strictObject({ str: score, dex: score, con: z.nullable(score), int: score, wis: score, cha: score });
const givenSaves = z.strictObject({ fort: z.optional(bonus), ref: z.optional(bonus), will: z.optional(bonus) });

const classLevels = z.strictObject({
  class: slug,
  level: whole(1, 20),
  specialty: z.optional(anyCase(schools)),
  prohibited: z.optional(few(anyCase(schools), schools.length)),
  domains: z.optional(few(slug, 20)),
});

const sheet = {
  name,
  system: anyCase(["none", ...systems.map(({ id }) => id as Registered["id"])]),
  classes: z.optional(few(classLevels, 10)),
  abilities: z.optional(scores),
  hp: whole(1),
  undead: flag,
  visibility: z.optional(z.enum(visibilities)),
  // In an edit, null goes back to the default.
  level: z.nullish(whole(1, 200)),
  saves: z.nullish(givenSaves),
  concentration: z.nullish(bonus),
  initiative: z.nullish(bonus),
  spells: z.nullish(few(name, 5000)),
};

const summon = z.strictObject({
  name,
  hp: whole(1),
  count: z.optional(whole(1, limits.summonsPerCast)),
  level: z.optional(whole(1, 200)),
  abilities: z.optional(z.partial(scores)),
  saves: z.optional(givenSaves),
  undead: flag,
});

const rules = z.strictObject(Object.fromEntries(houseRules.map((rule) => [rule.name, z.nullish(rule.shape)])));
const classDefinitions = systems.map((system) =>
  z.strictObject({ id: slug, name: z.optional(name), system: z.literal(system.id), ...system.classParts }),
);
type ClassDraft = {
  readonly id: string;
  readonly name?: string;
  readonly system: string;
  readonly [part: string]: unknown;
};

const tableShapes = [
  command("table.rules", { rules }),
  command("spell.define", { spells: few(spellDraft, limits.homebrewSpells).check(z.minLength(1)) }),
  command("spell.restore", { spell: name }),
  command("class.define", {
    class: z.discriminatedUnion("system", classDefinitions as never) as unknown as z.ZodMiniType<
      ClassDraft,
      ClassDraft
    >,
  }),

  command("character.add", { id: characterId, ...sheet }),
  command("character.edit", { id: characterId, ...z.partial(z.object(sheet)).shape }),
  command("character.duplicate", {
    id: characterId,
    count: z.optional(whole(1, 100)),
    into: z.optional(few(characterId, 100).check(z.minLength(1))),
  }),
  command("character.remove", { id: characterId }),
  command("character.propose", { id: characterId, ...sheet }),
  command("character.accept", { proposal: seq, id: z.optional(characterId) }),
  command("character.decline", { proposal: seq }),

  command("encounter.start", {
    order: z.optional(characterIds),
    who: z.optional(characterIds),
    initiative: z.optional(upTo(characterId, bonus, limits.characters)),
    surprised: z.optional(characterIds),
  }),
  command("encounter.order", { order: characterIds }),
  command("encounter.join", { id: characterId, initiative: z.optional(bonus) }),
  command("encounter.leave", { id: characterId }),
  command("encounter.end", {}),
  command("turn.end", { of: z.optional(characterId) }),
  command("delay", { by: characterId, after: z.optional(characterId) }),
  command("resume", { by: characterId }),
  command("ready", { ...acting, trigger: line, against: z.optional(characterIds) }),
  command("ready.act", { by: characterId }),
  command("ready.pass", { by: characterId }),
  command("act", { ...acting, action: z.enum(["standard", "move", "swift", "full"]), note: reason }),

  command("cast", {
    ...acting,
    spell: name,
    as: z.optional(slug),
    targets: z.optional(characterIds),
    willing: z.optional(characterIds),
    hold: z.optional(z.enum(["conscious", "subconscious"])),
    metamagic: z.optional(few(name, 9)),
    heighten: z.optional(whole(1, 9)),
    effect: z.optional(effectId),
    variant: z.optional(name),
    area: flag,
    summons: z.optional(few(summon, limits.summonsPerCast)),
    defensively: flag,
    distraction: z.optional(whole(1, 1000)),
  }),
  command("dismiss", { ...acting, effect: effectId, target: z.optional(target) }),
  command("trigger", {
    by: characterId,
    effect: effectId,
    targets: z.optional(characterIds),
    variant: z.optional(name),
  }),
  command("counter", {
    by: z.optional(characterId),
    force: flag,
    spell: z.optional(name),
    as: z.optional(slug),
    reason,
  }),
  command("disrupt", { dc: z.optional(whole(0)), reason }),

  command("damage", { target, amount: whole(0) }),
  command("heal", { target, amount: whole(0) }),
  command("ability.damage", { target, ability: anyCase(abilities), amount: whole(1, 200) }),
  command("ability.heal", { target, ability: anyCase(abilities), amount: whole(1, 200) }),
  command("knockout", { target }),
  command("wake", { target }),
  command("concentrate", { target, dc: whole(0) }),
  command("save", { target, save: anyCase(saves), dc: whole(0) }),
  command("check.roll", { check: z.optional(text(60)) }),
  command("condition.add", {
    targets: characterIds.check(z.minLength(1)),
    name,
    modifiers: z.optional(few(z.strictObject({ ...modifierParts, amount: whole(-200, 200) }), 20)),
    tempHp: z.optional(whole(1)),
    secret: flag,
    ...length,
  }),
  command("effect.end", { effect: effectId, target: z.optional(target) }),
  command("adjust", {
    target,
    field: text(40),
    as: z.optional(slug),
    effect: z.optional(effectId),
    to: z.optional(whole(-limits.amount, Number.MAX_SAFE_INTEGER)),
    amount: z.optional(whole(-limits.amount)),
    reason: line,
  }),

  command("wait", length),
  command("rest", { hours: z.number().check(z.gt(0), z.lte(limits.amount)), who: z.optional(characterIds) }),
  command("note", { text: text(limits.noteLength), private: flag }),
  command("flag", { seq, note: reason }),
  command("flag.resolve", { flag: seq, note: reason }),
  command("session.close", { summary: z.optional(text(limits.noteLength)) }),
] as const;

export type TableCommand = z.output<(typeof tableShapes)[number]>;
export type SystemCommand = z.output<Registered["commands"][number]["shape"]>;

/** Anything that is played at the table, as against a ruling on what was played. */
export type Move = TableCommand | SystemCommand;
export type Given<Type extends Move["type"]> = Extract<Move, { type: Type }>;

export const moveShapes: readonly z.ZodMiniObject[] = [
  ...tableShapes,
  ...systems.flatMap((system) => system.commands.map(({ shape }) => shape)),
];

export function typeOfShape(shape: z.ZodMiniObject): string {
  return (shape.shape.type as z.ZodMiniLiteral<string>).def.values[0] as string;
}

type Naming = Partial<
  Record<"by" | "target" | "after" | "id", string> &
    Record<"targets" | "willing" | "against" | "order" | "who" | "surprised", string[]>
>;

const introductions: ReadonlySet<string> = new Set(["character.add", "character.propose", "character.accept"]);

/** The characters that a command needs to exist. */
export function namedIn(move: Move): string[] {
  const { by, target, after, id, targets, willing, against, order, who, surprised } = move as Naming;
  const named = [by, target, after, introductions.has(move.type) ? undefined : id].filter((one) => one !== undefined);
  for (const ids of [targets, willing, against, order, who, surprised]) if (ids) named.push(...ids);
  if (move.type === "encounter.start") named.push(...Object.keys(move.initiative ?? {}));
  return named;
}
