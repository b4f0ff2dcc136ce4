import { Dialog, openDialog } from "../ui/dialog.js";
import { lazy } from "../ui/loaded.js";

// Fetched soon after the desk, so that the first keys typed after the shortcut find the search there.
const Adding = lazy(async () => (await import("./adding.js")).Adding, { soon: true });

export function openBestiary(): void {
  openDialog((close) => (
    <Dialog wide title="Bestiary" onClose={close}>
      <Adding close={close} />
    </Dialog>
  ));
}
