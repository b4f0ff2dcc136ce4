import type { FunctionComponent } from "preact";
import type { Tweaks } from "../forms/derive.js";
import type { Option, Scope, Values } from "../forms/field.js";
import type { ByCommand } from "../forms/specs/parts.js";

export interface BuilderPartProps {
  /** The sheet as its form has it. */
  readonly values: Values;
  readonly onChange: (values: Values) => void;
}

/** What a magic system's declarations cannot say of its forms. Apart from its page, since forms are fetched later. */
export interface SystemForms {
  readonly commands?: ByCommand;
  /** Stands below the fields of a player's character builder. */
  readonly BuilderPart?: FunctionComponent<BuilderPartProps>;
  readonly classParts?: Tweaks;
  /** What the form of a new class starts with. */
  readonly newClass?: Values;
  readonly spellParts?: Tweaks;
  /** The spell lists that its classes at this table add to the catalogue's. */
  spellLists?(scope: Scope): readonly string[];
  /** The numbers of its own that `adjust` can set. */
  readonly adjustable?: readonly Option[];
}
