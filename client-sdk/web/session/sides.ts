import { own } from "../../../shared/core/records.js";
import type { CharacterView } from "../../../shared/view/sheet/character-view.js";
import { lineUpOf } from "./line-up.js";
import type { Seen } from "./scene.js";

/** Someone who can be aimed at, whose numbers may be unknown. */
export interface Target {
  readonly id: string;
  readonly label: string;
  readonly character: CharacterView;
}

export type Sides = Readonly<Record<"foes" | "allies" | "waiting" | "dead", readonly Target[]>>;

export const sideNames: Readonly<Record<keyof Sides, string>> = {
  foes: "The other side",
  allies: "The same side",
  waiting: "Not in this fight",
  dead: "The dead",
};

/** The party is open to the table and its foes are not, which is all that is known of sides. The actor comes last. */
export function sidesFor(by: string, { view, sight }: Pick<Seen, "view" | "sight">): Sides {
  const { present, waiting, dead } = lineUpOf(view, (id) => own(sight.characters, id)?.sheet.inReserve === true);
  const isOpen = (id: string): boolean => own(view.characters, id)?.visibility === "open";
  const opposed = ({ id }: Target): boolean => isOpen(id) !== isOpen(by);
  const others = present.filter(({ id }) => id !== by);
  return {
    foes: others.filter(opposed),
    allies: [...others.filter((one) => !opposed(one)), ...present.filter(({ id }) => id === by)],
    waiting,
    dead,
  };
}
