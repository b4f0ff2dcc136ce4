import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { keysOf, type Path, valueAt } from "../../../shared/view/sheet/explain.js";
import type { Explanation } from "../../../shared/view/sheet/explanation.js";
import { useScene } from "../session/scene.js";
import { openDialog } from "./dialog.js";
import { amountText, WorkingDialog } from "./working.js";

/** True where nobody can tap, so that figures are plain numbers. */
export const HandsOff = createContext(false);

interface FigureProps {
  /** A number's place in the view. */
  readonly path?: Path;
  /** Or a working that is already at hand, such as a price's. */
  readonly explanation?: Explanation;
  /** What it is, such as "Mira's pool". */
  readonly label: string;
  /** The bare number, if absent. */
  readonly children?: ComponentChildren;
}

/** A number that opens its own working. */
export function Figure({ path, explanation, label, children }: FigureProps): VNode {
  const seen = useScene();
  const value = explanation?.value ?? (path && valueAt(seen.view, keysOf(path)));
  const shown = children ?? (typeof value === "number" ? amountText(value) : "–");
  if (useContext(HandsOff) || typeof value !== "number") return <b>{shown}</b>;
  const open = (): void => openDialog((close) => <WorkingDialog {...{ seen, path, explanation, label, close }} />);
  return (
    <button
      type="button"
      class="figure"
      aria-haspopup="dialog"
      aria-label={`${label}: ${typeof shown === "string" ? shown : value}`}
      onClick={open}
    >
      {shown}
    </button>
  );
}
