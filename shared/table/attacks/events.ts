import { own } from "../../core/records.js";
import { span } from "../../core/words.js";
import { total, type Working } from "../../core/working.js";
import { changesNothing, event, knownNames, nobodyElse, onCharacter, plain, untold } from "../event.js";

const results = {
  hit: "hits",
  miss: "misses",
  critical: "scores a critical hit on",
  concealed: "swings true but misses",
  decoy: "strikes only an image of",
} as const;

export type Result = keyof typeof results;

export const attackEvents = {
  attacked: event<{
    who: string;
    target: string;
    name: string;
    result: Result;
    roll?: Working;
    ac?: Working;
    confirmation?: Working;
  }>({
    mentions: ({ target }) => [target],
    tell({ target, name: weapon, result, roll, ac, confirmation }, to, name) {
      if (to.sees(target) === "hidden") return plain(`${name} attacks with ${weapon}.`);
      const bare = `${name} ${results[result]} ${to.name(target)} with ${weapon}`;
      const known = to.sees(target) === "open" ? ac : undefined;
      const figures = roll ? ` (${total(roll)}${known ? ` against ${total(known)}` : ""})` : "";
      return {
        text: `${bare}${figures}.`,
        bare: `${bare}.`,
        workings: {
          ...(roll && { attack: roll }),
          ...(known && { "Armor Class": known }),
          ...(confirmation && { confirmation }),
        },
      };
    },
    record: changesNothing,
  }),
  "ward.met": event<{ who: string; foe: string; key: string; stops: boolean }>({
    mentions: ({ foe }) => [foe],
    tell: untold,
    record: onCharacter(({ warded }, { key, stops }) => ({ warded: { ...warded, [key]: stops } })),
  }),
  "power.used": event<{ who: string; name: string; targets: readonly string[] }>({
    mentions: ({ targets }) => targets,
    tell({ name: power, targets }, to, name) {
      const known = knownNames(targets, to);
      return plain(`${name} uses ${power}${known && ` on ${known}`}.`);
    },
    record: changesNothing,
  }),
  used: event<{ who: string; key: string; name: string }>({
    mentions: nobodyElse,
    tell: ({ name: what }, _to, name) => ({ text: `${name} spends a use of ${what}.`, minor: true }),
    record: onCharacter(({ used }, { key }) => ({ used: { ...used, [key]: (own(used, key) ?? 0) + 1 } })),
  }),
  "uses.returned": event<{ who: string; keys: readonly string[] }>({
    mentions: nobodyElse,
    tell: (_event, _to, name) => ({ text: `${name}'s uses are renewed.`, minor: true }),
    record: onCharacter(({ used }, { keys }) => ({
      used: Object.fromEntries(Object.entries(used).filter(([key]) => !keys.includes(key))),
    })),
  }),
  recharging: event<{ who: string; key: string; name: string; rounds: number }>({
    mentions: nobodyElse,
    tell: ({ name: power, rounds }) => ({ text: `${power} is ready again in ${span(rounds)}.` }),
    record: onCharacter(({ readyAt }, { key, rounds }, clock) => ({ readyAt: { ...readyAt, [key]: clock + rounds } })),
  }),
};
