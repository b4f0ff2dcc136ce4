import { type Character, changeEffect, characterWith } from "../core/character.js";
import { extended, own } from "../core/records.js";
import { total } from "../core/working.js";
import type { CharacterEvent } from "./events.js";

export function withoutMark(character: Character, id: string): Character {
  return characterWith(character, { marks: character.marks.filter((mark) => mark.id !== id) });
}

export function evolveCharacter(character: Character, event: CharacterEvent, clock: number): Character {
  switch (event.type) {
    case "edited":
      return characterWith(character, {
        sheet: event.sheet,
        ...(event.sheet.system !== character.sheet.system && { mind: {}, burdens: {} }),
      });
    case "damaged": {
      const { absorbed } = event;
      const marks = absorbed
        ? character.marks.map((mark) =>
            own(absorbed, mark.id) ? { ...mark, tempHp: (mark.tempHp ?? 0) - (absorbed[mark.id] ?? 0) } : mark,
          )
        : character.marks;
      return characterWith(character, { marks, wounds: character.wounds + event.wounds });
    }
    case "healed":
    case "slain":
    case "hp.adjusted":
      return characterWith(character, { wounds: character.wounds + event.wounds });
    case "status":
      return characterWith(character, { status: event.status });
    case "knocked-out":
    case "woken":
      return characterWith(character, { knockedOut: event.type === "knocked-out" });
    case "ability.damaged": {
      const { abilityDamage } = character;
      return characterWith(character, {
        abilityDamage: { ...abilityDamage, [event.ability]: (abilityDamage[event.ability] ?? 0) + event.amount },
      });
    }
    case "effect.began": {
      const effect = event.rounds ? extended(event.effect, { endsAt: clock + total(event.rounds) }) : event.effect;
      return characterWith(character, { effects: [...character.effects, effect] });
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
      const mark = event.rounds === undefined ? event.mark : extended(event.mark, { endsAt: clock + event.rounds });
      const at = character.marks.findIndex(({ id }) => id === mark.id);
      return characterWith(character, { marks: at < 0 ? [...character.marks, mark] : character.marks.with(at, mark) });
    }
    case "unmarked":
      return withoutMark(character, event.id);
  }
}
