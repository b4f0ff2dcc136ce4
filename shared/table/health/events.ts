import { type Ability, abilityNames } from "../../core/abilities.js";
import type { Status } from "../../core/character.js";
import { mapped, own } from "../../core/records.js";
import { signed } from "../../core/words.js";
import { total, type Working } from "../../core/working.js";
import { event, nobodyElse, onCharacter, plain, untold } from "../event.js";

const statuses = { up: "is up", unconscious: "falls unconscious", dead: "is dead" } as const;

const wounded = onCharacter<{ who: string; wounds: number }>((character, { wounds }) => ({
  wounds: character.wounds + wounds,
}));

export const healthEvents = {
  damaged: event<{
    who: string;
    amount: Working;
    wounds: number;
    absorbed?: Readonly<Record<string, number>>;
    by?: string;
  }>({
    mentions: ({ by }) => [by],
    tell: ({ who, by, amount, wounds, absorbed }, to, name) => ({
      text: `${name} takes ${total(amount)} damage${absorbed ? `, ${total(amount) - wounds} of it from temporary hit points` : ""}.`,
      bare: `${name} is hit.`,
      workings: to.sees(by ?? who) === "open" ? { damage: amount } : undefined,
    }),
    record: onCharacter(({ marks, wounds, stable }, event) => ({
      wounds: wounds + event.wounds,
      stable: stable && event.wounds === 0,
      marks: event.absorbed
        ? mapped(marks, (mark) => {
            const taken = own(event.absorbed, mark.id);
            return taken ? { ...mark, tempHp: (mark.tempHp ?? 0) - taken } : mark;
          })
        : marks,
    })),
  }),
  healed: event<{ who: string; amount: Working; wounds: number; by?: string }>({
    mentions: ({ by }) => [by],
    tell: ({ who, by, amount }, to, name) => ({
      text: `${name} heals ${total(amount)}.`,
      // Fast healing is a defence, which a mask hides.
      bare: amount[0]?.[2] === "E5" ? undefined : `${name} is healed.`,
      workings: to.sees(by ?? who) === "open" ? { healing: amount } : undefined,
    }),
    record: wounded,
  }),
  slain: event<{ who: string; wounds: number; deathMagic?: true }>({
    mentions: nobodyElse,
    tell: untold,
    record: onCharacter((character, { wounds, deathMagic }) => ({
      wounds: character.wounds + wounds,
      ...(deathMagic && { deathMagic }),
    })),
  }),
  "hp.adjusted": event<{ who: string; wounds: number }>({
    mentions: nobodyElse,
    tell: ({ wounds }, _to, name) => ({ text: `${name}'s hit points change by ${signed(0 - wounds)}.` }),
    record: wounded,
  }),
  status: event<{ who: string; status: Status }>({
    mentions: nobodyElse,
    tell: ({ status }, _to, name) => plain(`${name} ${statuses[status]}.`),
    record: onCharacter(({ stable, deathMagic }, { status }, clock) => ({
      status,
      stable: stable && status === "unconscious",
      ...(status === "dead" ? { diedAt: clock } : deathMagic && { deathMagic: false }),
    })),
  }),
  "knocked-out": event<{ who: string }>({
    mentions: nobodyElse,
    tell: (_event, _to, name) => plain(`${name} is knocked out.`, true),
    record: onCharacter(() => ({ knockedOut: true })),
  }),
  woken: event<{ who: string }>({
    mentions: nobodyElse,
    tell: (_event, _to, name) => plain(`${name} is woken.`, true),
    record: onCharacter(() => ({ knockedOut: false })),
  }),
  "ability.damaged": event<{ who: string; ability: Ability; amount: number; drain?: boolean }>({
    mentions: nobodyElse,
    tell: ({ ability, amount, drain }, _to, name) => ({
      text: `${name} ${amount > 0 ? "takes" : "heals"} ${Math.abs(amount)} ${abilityNames[ability]} ${drain ? "drain" : "damage"}.`,
    }),
    record: onCharacter((character, { ability, amount, drain }) => {
      const field = drain ? "abilityDrain" : "abilityDamage";
      return { [field]: { ...character[field], [ability]: (character[field][ability] ?? 0) + amount } };
    }),
  }),
  bruised: event<{ who: string; amount: Working; by?: string }>({
    mentions: ({ by }) => [by],
    tell: ({ who, by, amount }, to, name) => ({
      text: `${name} takes ${total(amount)} nonlethal damage.`,
      bare: `${name} is hit.`,
      workings: to.sees(by ?? who) === "open" ? { damage: amount } : undefined,
    }),
    record: onCharacter(({ nonlethal }, { amount }) => ({ nonlethal: nonlethal + total(amount) })),
  }),
  "bruises.healed": event<{ who: string; amount: Working }>({
    mentions: nobodyElse,
    tell: ({ amount }, _to, name) => ({ text: `${name} heals ${total(amount)} nonlethal damage.` }),
    record: onCharacter(({ nonlethal }, { amount }) => ({ nonlethal: nonlethal - total(amount) })),
  }),
  bled: event<{ who: string; wounds: number }>({
    mentions: nobodyElse,
    tell: (_event, _to, name) => ({ text: `${name} is dying, and loses a hit point.` }),
    record: wounded,
  }),
  stabilized: event<{ who: string }>({
    mentions: nobodyElse,
    tell: (_event, _to, name) => ({ text: `${name} is stable.` }),
    record: onCharacter(() => ({ stable: true })),
  }),
  raised: event<{ who: string; wounds: number }>({
    mentions: nobodyElse,
    tell: (_event, _to, name) => plain(`${name} is raised from the dead.`),
    record: onCharacter((character, { wounds }) => ({
      wounds: character.wounds + wounds,
      nonlethal: 0,
      knockedOut: false,
    })),
  }),
};
