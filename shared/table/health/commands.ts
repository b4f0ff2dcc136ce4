import * as z from "zod/mini";
import { abilities, abilityNames, saveNames, saves } from "../../core/abilities.js";
import { command } from "../../core/command.js";
import {
  announce,
  asClass,
  atLeastOneCharacter,
  forAll,
  forGm,
  part,
  subject,
  whenOpen,
  yesNo,
} from "../../core/fields.js";
import { formula } from "../../core/formula.js";
import { limits } from "../../core/limits.js";
import { anyCase, characterId, effectId, few, line, text, whole } from "../../core/shapes.js";
import { damageKinds, weaponQualities } from "../../core/vocabulary.js";

const group = "Hit points and checks";
const target = subject();
const kind = whenOpen("Kind", z.optional(anyCase(damageKinds)), { blank: "None: no defence reduces it" });
const abilityPoints = {
  target,
  ability: forGm("Ability", anyCase(abilities), { words: abilityNames }),
  amount: whenOpen("Points", whole(1, 200)),
  drain: whenOpen("It is drain", yesNo, { about: "Drain does not heal by itself" }),
};

export const healthCommands = [
  command({
    type: "damage",
    title: "Damage",
    group,
    sender: "gm",
    does: "Takes hit points from a `target` or several `targets`, through their defences (E1)",
    fields: {
      target: forAll("Who", z.optional(characterId), { names: "subject", blank: "Several, below" }),
      targets: forAll("Or several", z.optional(atLeastOneCharacter), { names: "others" }),
      amount: whenOpen("Damage", formula, { about: "A number, or dice such as `6d10+2`, whose roll is `damage`" }),
      kind,
      bypasses: whenOpen("The weapon counts as", z.optional(few(anyCase(weaponQualities), weaponQualities.length)), {
        more: true,
      }),
      ranged: whenOpen("It is ranged", yesNo, { more: true }),
      save: forGm(
        "Save",
        z.optional(
          z.strictObject({
            save: part("Save", anyCase(saves), { words: saveNames }),
            dc: part("DC", whole(0)),
            half: part("A save only halves it", yesNo),
          }),
        ),
        { about: "It negates, unless `half`" },
      ),
    },
  }),
  command({
    type: "heal",
    title: "Heal",
    group,
    sender: "gm",
    does: "Gives hit points back",
    fields: { target, amount: whenOpen("Healing", whole(0)) },
  }),
  command({
    type: "hp.lose",
    title: "Lose hit points",
    group,
    sender: "holder",
    does: "`damage` for a player's own character, unless the house rule `playerHitPoints` forbids it",
    fields: { by: subject(), amount: whenOpen("Damage", whole(0)), kind },
  }),
  command({
    type: "hp.regain",
    title: "Regain hit points",
    group,
    sender: "holder",
    does: "`heal` for a player's own character, under the same rule",
    fields: { by: subject(), amount: whenOpen("Healing", whole(0)) },
  }),
  command({
    type: "ability.damage",
    title: "Damage an ability",
    group,
    sender: "gm",
    does: "Takes points of a score, with all that follows",
    fields: abilityPoints,
  }),
  command({
    type: "ability.heal",
    title: "Heal an ability",
    group,
    sender: "gm",
    does: "Gives points of a score back",
    fields: abilityPoints,
  }),
  command({
    type: "knockout",
    title: "Knock out",
    group,
    sender: "gm",
    does: "Makes it unconscious, whatever its hit points",
    fields: { target },
  }),
  command({
    type: "wake",
    title: "Wake",
    group,
    sender: "gm",
    does: "Wakes it; the dying cannot be woken",
    fields: { target },
  }),
  command({
    type: "stabilize",
    title: "Stabilise",
    group,
    sender: "gm",
    does: "Stops a dying character losing hit points, as first aid does (E5)",
    fields: { target },
  }),
  command({
    type: "adjust",
    title: "Adjust a number",
    group,
    sender: "gm",
    does: "Sets `field` `to` a value, or changes it by an `amount`",
    hint: "For what the rules do not cover. A mistake in the past is better put right by a ruling.",
    fields: {
      target,
      field: whenOpen("Number", text(40)),
      as: asClass,
      effect: forAll("Spell", z.optional(effectId), { picks: "effect" }),
      to: whenOpen("Set it to", z.optional(whole(-limits.amount, Number.MAX_SAFE_INTEGER))),
      amount: whenOpen("Or change it by", z.optional(whole(-limits.amount))),
      reason: forGm("Reason", line),
      announce,
    },
  }),
] as const;
