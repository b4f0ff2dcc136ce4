import * as z from "zod/mini";
import { type Field, type FieldNotes, notesOf, part } from "./fields.js";
import { limits } from "./limits.js";
import { upTo, whole } from "./shapes.js";

const purpose = z
  .string()
  .check(
    z.regex(
      /^(damage|heal|backlash|power|buff|counter|amount|duration|attack|confirm|recharge|(save|concentration|initiative|tiebreak|dispel|resistance|stabilize|chance|hp):[A-Za-z0-9-]{1,40})(#\d{1,3})?$/,
      "must name a roll, such as damage or save:ID",
    ),
  );

const rolls = part("Real dice", z.optional(upTo(purpose, whole(0), 2 * limits.targets)));

export const commandGroups = [
  "Magic",
  "Hit points and checks",
  "Encounter",
  "Time and notes",
  "Characters",
  "Monsters",
  "Homebrew",
  "Rulings",
] as const;

/** What the log can be filtered by. */
export const topics = [
  "Casts",
  "Upkeep",
  "Harm",
  "Checks",
  "Turns",
  "Time",
  "Sheets",
  "Homebrew",
  "Notes",
  "Rulings",
] as const;
export type Topic = (typeof topics)[number];

const usualTopics: Readonly<Record<(typeof commandGroups)[number], Topic>> = {
  Magic: "Upkeep",
  "Hit points and checks": "Harm",
  Encounter: "Turns",
  "Time and notes": "Time",
  Characters: "Sheets",
  Monsters: "Sheets",
  Homebrew: "Homebrew",
  Rulings: "Rulings",
};

interface Declared<Type extends string, Fields extends Record<string, Field>> {
  readonly type: Type;
  /** What a player calls it. */
  readonly title: string;
  readonly group: (typeof commandGroups)[number];
  /** Where the log files it, if not with the rest of its group. */
  readonly topic?: Topic;
  /** For the manual. */
  readonly does: string;
  /** At the top of its form. */
  readonly hint?: string;
  /** The words on its button, where the title will not do. */
  readonly button?: string;
  /** Besides the GM: nobody, whoever holds the character named in `by`, or any player. */
  readonly sender: "gm" | "holder" | "player";
  /** Only the GM is told what was sent, as even its type would give away those it hides. */
  readonly backstage?: boolean;
  readonly fields: Fields;
}

export interface CommandDeclaration<
  Type extends string = string,
  Fields extends Record<string, Field> = Record<string, Field>,
> extends Declared<Type, Fields> {
  readonly topic: Topic;
  /** Strict, so that a mistyped field is refused instead of ignored. */
  readonly shape: z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type>; rolls: typeof rolls } & Fields, z.core.$strict>;
  readonly notes: readonly (readonly [key: string, notes: FieldNotes])[];
}

/** All that is known of a command but how it is decided. */
export function command<const Type extends string, Fields extends Record<string, Field>>(
  declared: Declared<Type, Fields>,
): CommandDeclaration<Type, Fields> {
  const { type, fields } = declared;
  return {
    ...declared,
    topic: declared.topic ?? usualTopics[declared.group],
    shape: z.strictObject({ type: z.literal(type), ...fields, rolls }) as never,
    notes: Object.entries(fields).map(([key, field]) => [key, notesOf(field) as FieldNotes]),
  };
}

export type CommandOf<Declaration extends { readonly shape: z.ZodMiniType }> = z.output<Declaration["shape"]>;
