import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import type { View } from "../../../shared/view/sheet/view.js";

export interface Combatant {
  readonly id: string;
  readonly character: OpenCharacter;
  /** Its name, with a number if another has the same. */
  readonly label: string;
}

export interface LineUp {
  readonly present: readonly Combatant[];
  /** Outside this fight, or kept for a later one. */
  readonly waiting: readonly Combatant[];
  readonly dead: readonly Combatant[];
}

/** Everyone, in the order of arriving. */
function combatantsIn({ characters }: Pick<View, "characters">): Combatant[] {
  const everyone = Object.entries(characters) as [string, OpenCharacter][];
  const names = everyone.map(([, { name }]) => name);
  const seen = new Map<string, number>();
  return everyone.map(([id, character]) => {
    const { name } = character;
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return {
      id,
      character,
      label: number > 1 || names.lastIndexOf(name) !== names.indexOf(name) ? `${name} (${number})` : name,
    };
  });
}

/** In initiative order, or else the party first. A summoned creature follows its summoner. */
export function lineUpOf(view: Pick<View, "characters" | "encounter">, inReserve: (id: string) => boolean): LineUp {
  const { encounter } = view;
  const everyone = combatantsIn(view);
  const places = new Map(
    (
      encounter?.order ??
      everyone
        .filter(({ id }) => !inReserve(id))
        .toSorted(partyFirst)
        .map(({ id }) => id)
    ).map((id, place) => [id, place]),
  );
  function placeOf({ id, character: { summoner } }: Combatant): number | undefined {
    const follows = summoner !== undefined && !(encounter && places.has(id));
    const place = places.get(follows ? summoner : id);
    return place !== undefined && follows ? place + 0.5 : place;
  }
  const isDead = ({ id, character }: Combatant): boolean => character.status === "dead" && id !== encounter?.acting;
  const living = everyone.filter((one) => !isDead(one));
  return {
    present: living.filter((one) => placeOf(one) !== undefined).sort((a, b) => (placeOf(a) ?? 0) - (placeOf(b) ?? 0)),
    waiting: living.filter((one) => placeOf(one) === undefined),
    dead: everyone.filter(isDead),
  };
}

function partyFirst(a: Combatant, b: Combatant): number {
  return Number(b.character.visibility === "open") - Number(a.character.visibility === "open");
}
