import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { atLeastOneCharacter, forAll, force, forGm, ownEffect, part, subject, yesNo } from "../../core/fields.js";
import { someElements } from "../../core/operations.js";
import { characterId, effectId, few, name, whole } from "../../core/shapes.js";
import { modifierParts } from "../homebrew/spell-shapes.js";
import { length } from "../time/commands.js";

const group = "Magic";
const bearer = forAll("For", z.optional(characterId), { names: "subject", blank: "Everyone under it" });
const modifier = z.strictObject({ amount: part("Amount", whole(-200, 200)), ...modifierParts });

export const effectCommands = [
  command({
    type: "dismiss",
    title: "Dismiss a spell",
    group,
    sender: "holder",
    does: "Ends one's own spell, or frees one `target` of it",
    fields: { by: subject(), effect: ownEffect, target: bearer, force },
  }),
  command({
    type: "effect.end",
    title: "End a spell or condition",
    group,
    sender: "gm",
    does: "Ends anyone's spell or condition, or frees one `target`",
    fields: { effect: forAll("Which", effectId), target: bearer },
  }),
  command({
    type: "condition.add",
    title: "Add a condition",
    group: "Hit points and checks",
    sender: "gm",
    does: "Hangs a condition (T10). A `name` that is one of the SRD's or the table's own, in any letter case, brings its rules (E2)",
    hint: "It stays until you end it, unless you give it a length.",
    fields: {
      name: forGm("Condition", name),
      targets: forAll("On", atLeastOneCharacter, { names: "others" }),
      ...length,
      modifiers: forGm("Modifiers", z.optional(few(modifier, 20)), { item: "modifier" }),
      tempHp: forGm("Temporary hit points", z.optional(whole(1)), { blank: "None" }),
      elements: forGm("Other rules", z.optional(someElements), {
        item: "rule",
        more: true,
        about: "[Rule elements](rules-as-data.md)",
      }),
      secret: forGm("Keep its name from players", yesNo),
    },
  }),
] as const;
