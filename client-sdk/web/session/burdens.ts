import { own } from "../../../shared/core/records.js";
import type { ConditionName } from "../../../shared/core/vocabulary.js";
import { capitalised, roundsIn } from "../../../shared/core/words.js";
import type { InfluenceView, OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import type { View } from "../../../shared/view/sheet/view.js";

/** Something that a character is under: a spell, a condition, or a spell with the conditions that it brings. */
export interface Burden {
  readonly key: string;
  readonly label: string;
  readonly conditions: readonly ConditionName[];
  /** Absent for a condition that only follows from others, or from its numbers. */
  readonly mark?: InfluenceView;
  readonly roundsLeft?: number;
}

/** Conditions first, since they change what it can do. */
export function burdensOn({ affectedBy, conditions }: OpenCharacter, { characters, clock }: View): Burden[] {
  const borne = affectedBy.map((mark): Burden => {
    const brought = conditions.filter((name) => name === mark.name.toLowerCase() || mark.does?.includes(name));
    const endsAt = mark.endsAt ?? own(characters, mark.by ?? "")?.effects.find(({ id }) => id === mark.id)?.endsAt;
    return {
      key: mark.id,
      label: capitalised(brought.join(", ") || mark.name),
      conditions: brought,
      mark,
      roundsLeft: endsAt === undefined ? undefined : Math.max(0, endsAt - clock),
    };
  });
  const following = conditions
    .filter((name) => !borne.some((burden) => burden.conditions.includes(name)))
    .map((name) => ({ key: name, label: capitalised(name), conditions: [name] }));
  return [...following, ...borne].sort((a, b) => Math.sign(b.conditions.length) - Math.sign(a.conditions.length));
}

/** "3r", "12m", "2h", "1d". Rounds are counted up to two minutes, as far as a fight goes. */
export function briefSpan(rounds: number): string {
  const [unit, length] = Object.entries(roundsIn).find(([, each]) => rounds >= 2 * each) ?? ["round", 1];
  return `${Math.floor(rounds / length)}${unit.charAt(0)}`;
}

/** In a word, unless it is up and about. */
export function stateOf({ status, hp, stable }: OpenCharacter): string | undefined {
  if (status === "up") return hp === 0 ? "Disabled" : undefined;
  if (status === "unconscious" && hp < 0) return stable ? "Stable" : "Dying";
  return capitalised(status);
}
