import { type Character, changeEffect } from "../core/character.js";
import { own } from "../core/records.js";
import { total } from "../core/working.js";
import type { CharacterEvent } from "./events.js";

export function withoutMark(character: Character, id: string): Character {
  return { ...character, marks: character.marks.filter((mark) => mark.id !== id) };
}

export function evolveCharacter(character: Character, event: CharacterEvent, clock: number): Character {
  switch (event.type) {
    case "edited":
      return {
        ...character,
        sheet: event.sheet,
        ...(event.sheet.system !== character.sheet.system && { mind: {}, burdens: {} }),
      };
    case "damaged": {
      const { absorbed } = event;
      const marks = absorbed
        ? character.marks.map((mark) =>
            own(absorbed, mark.id) ? { ...mark, tempHp: (mark.tempHp ?? 0) - (absorbed[mark.id] ?? 0) } : mark,
          )
        : character.marks;
      return { ...character, marks, wounds: character.wounds + event.wounds };
    }
    case "healed":
    case "slain":
    case "hp.adjusted":
      return { ...character, wounds: character.wounds + event.wounds };
    case "status":
      return { ...character, status: event.status };
    case "knocked-out":
    case "woken":
      return { ...character, knockedOut: event.type === "knocked-out" };
    case "ability.damaged": {
      const { abilityDamage } = character;
      return {
        ...character,
        abilityDamage: { ...abilityDamage, [event.ability]: (abilityDamage[event.ability] ?? 0) + event.amount },
      };
    }
    case "effect.began": {
      const effect = event.rounds ? { ...event.effect, endsAt: clock + total(event.rounds) } : event.effect;
      return { ...character, effects: [...character.effects, effect] };
    }
    case "effect.left":
      return changeEffect(character, event.id, (effect) => ({
        ...effect,
        targets: effect.targets.filter((id) => id !== event.target),
      }));
    case "effect.extended":
      return changeEffect(character, event.id, (effect) => ({
        ...effect,
        endsAt: (effect.endsAt ?? clock) + event.rounds,
      }));
    case "marked": {
      const mark = event.rounds === undefined ? event.mark : { ...event.mark, endsAt: clock + event.rounds };
      const at = character.marks.findIndex(({ id }) => id === mark.id);
      return { ...character, marks: at < 0 ? [...character.marks, mark] : character.marks.with(at, mark) };
    }
    case "unmarked":
      return withoutMark(character, event.id);
  }
}
