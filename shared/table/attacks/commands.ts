import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { forAll, force, someCharacters, subject, whenOpen, yesNo } from "../../core/fields.js";
import { name, whole } from "../../core/shapes.js";

const group = "Hit points and checks";
const change = z.optional(whole(-100, 100));

export const attackCommands = [
  command({
    type: "attack",
    title: "Attack",
    group,
    sender: "holder",
    does: "Rolls one of a sheet's attacks to hit, and takes its damage through the target's defences (E11)",
    fields: {
      by: subject(),
      attack: forAll("With", z.optional(name), { blank: "Its first attack" }),
      target: subject("Target"),
      full: forAll("A full attack", yesNo, { about: "Every blow of the attack's routine" }),
      blow: whenOpen("Which blow", z.optional(whole(1, 24)), {
        blank: "The first",
        more: true,
        about: "For a full attack that is made a blow at a time",
      }),
      opportunity: forAll("An attack of opportunity", yesNo, { about: "It takes no action" }),
      modifier: whenOpen("Other bonus to hit", change, { more: true, hint: "Flanking, a charge, range." }),
      cover: whenOpen("Cover", change, { more: true, hint: "Added to Armor Class." }),
      damage: whenOpen("It hit, for", z.optional(whole(0)), {
        blank: "Roll it",
        about: "The table's own total. Nothing is rolled for the blow",
      }),
      force,
    },
  }),
  command({
    type: "use",
    title: "Use a special attack",
    group,
    sender: "holder",
    does: "Uses one of a sheet's `powers`, such as a breath weapon (E11)",
    fields: {
      by: subject(),
      power: forAll("Special attack", name),
      targets: forAll("Who it reaches", someCharacters, { names: "others" }),
      force,
    },
  }),
] as const;
