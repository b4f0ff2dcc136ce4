import * as z from "zod/mini";
import { limits } from "./limits.js";
import { characterId, characterIds, effectId, few, slug } from "./shapes.js";

// A field is declared once, as a shape with notes. Its type, its refusals, its form and its row in the manual follow.

export interface FieldNotes {
  /** What a player calls it. */
  readonly label: string;
  /** For the manual. */
  readonly about?: string;
  /** Under its control in a form. */
  readonly hint?: string;
  /** What leaving it empty means. */
  readonly blank?: string;
  /** Seldom used, so a form folds it away. */
  readonly more?: boolean;
  /** It takes much room, so a form shows it after the fields beside it. */
  readonly last?: boolean;
  /** The words for its values, where the values themselves will not do. */
  readonly words?: Readonly<Record<string, string>>;
  /** Texts that a form suggests. Any other will do as well. */
  readonly examples?: readonly string[];
  /** What one item of a list is called. */
  readonly item?: string;
  /** It takes something that the table has, which a form can offer. */
  readonly picks?: "effect" | "class" | "spell";
  /** It names characters, who must exist, but for a `newcomer`. A command whose subject or newcomer is hidden is unseen. */
  readonly names?: "subject" | "newcomer" | "others";
  /** Who reads it in the log: everyone, those to whom the command's subjects are open, or the GM. */
  readonly shown?: "all" | "open" | "gm";
}

type MoreNotes = Omit<FieldNotes, "label" | "shown">;

declare const judged: unique symbol;
/** A field of which it has been said who may read it. A command takes no other. */
export type Field<Shape extends z.ZodMiniType = z.ZodMiniType> = Shape & { readonly [judged]: true };

const notes = z.registry<FieldNotes>();

export function notesOf(shape: z.core.$ZodType): FieldNotes | undefined {
  return notes.get(shape) as FieldNotes | undefined;
}

/** A part of a field. It is read by whoever reads the field. */
export function part<Shape extends z.ZodMiniType>(label: string, shape: Shape, more?: MoreNotes): Shape {
  const copy = shape.clone();
  notes.add(copy, { label, ...more });
  return copy;
}

function shownTo(shown: FieldNotes["shown"]) {
  return <Shape extends z.ZodMiniType>(label: string, shape: Shape, more?: MoreNotes): Field<Shape> =>
    part(label, shape, { ...more, shown } as MoreNotes) as Field<Shape>;
}

export const forAll = shownTo("all");
export const whenOpen = shownTo("open");
export const forGm = shownTo("gm");

type Optionals<Fields extends Record<string, Field>> = {
  [Key in keyof Fields]: Field<z.ZodMiniOptional<Fields[Key]>>;
};

/** The same fields, any of which may be left out. */
export function optionals<Fields extends Record<string, Field>>(fields: Fields): Optionals<Fields> {
  const entries = Object.entries(fields).map(([key, field]) => {
    const { label, ...more } = notesOf(field) as FieldNotes;
    return [key, field.def.type === "optional" ? field : part(label, z.optional(field), more)];
  });
  return Object.fromEntries(entries);
}

export const yesNo = z.optional(z.boolean());

export function subject(label = "Who"): Field<typeof characterId> {
  return forAll(label, characterId, { names: "subject" });
}

export const someCharacters = z.optional(characterIds);
export const atLeastOneCharacter = few(characterId, limits.targets).check(z.minLength(1));

export const force = forGm("Force it", yesNo, {
  about: "T9",
  hint: "Skips the checks of turn, action and spell access. Costs still hold.",
});

/** Goes with every `reason`. */
export const announce = forGm("Tell the table why", yesNo, {
  about: "Without it, only the GM reads the reason",
});

/** The fields of whatever a character does itself. */
export const acting = { by: subject(), force };

export const ownEffect = forAll("Spell", effectId, { picks: "effect" });

export const asClass = whenOpen("As", z.optional(slug), {
  picks: "class",
  blank: "Whichever class fits",
  about: "The class meant, where several could be",
});
