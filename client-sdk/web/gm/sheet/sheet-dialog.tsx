import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog, openDialog } from "../../ui/dialog.js";
import { combatant, pick, roomy } from "../fight/attention.js";
import { Sheet } from "./sheet.js";

function SheetDialog({ id, close }: { readonly id: string; readonly close: () => void }): VNode | null {
  const one = combatant(id);
  useEffect(() => {
    if (!one) close();
  }, [one]);
  return one ? (
    <Dialog title={one.label} onClose={close}>
      <Sheet {...one} />
    </Dialog>
  ) : null;
}

/** Beside the list or, on a narrow screen, over it. */
export function showSheet(id: string): void {
  if (roomy.value) pick(id);
  else openDialog((close) => <SheetDialog {...{ id, close }} />);
}
