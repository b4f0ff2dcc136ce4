import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog, openDialog } from "../ui/dialog.js";
import { CheckField } from "../ui/fields.js";

import { remembered } from "../ui/remembered.js";

export interface Shortcut {
  /** As `KeyboardEvent.key` gives it, so a capital needs Shift. */
  readonly key: string;
  readonly label: string;
  readonly run: () => unknown;
}

/** Speech input can type single keys by accident, so they can be switched off. */
const wanted = remembered("shortcuts", true);

/** In a dialog, or typing. */
function isElsewhere({ target }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  // A field keeps the focus for a frame after its dialog has closed.
  if (!(target instanceof Element) || target.closest("dialog")) return false;
  return target.matches("input:not([type=range], [type=radio], [type=checkbox]), textarea, select");
}

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const { key, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
      if (!wanted.value || ctrlKey || metaKey || altKey || repeat || isElsewhere(event)) return;
      // Caps Lock must not turn an undo into a redo.
      const shortcut = shortcuts.find((known) => known.key === (shiftKey ? key.toUpperCase() : key.toLowerCase()));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [shortcuts]);
}

export function openShortcutSheet(shortcuts: readonly Shortcut[]): void {
  const switchOn = (on: boolean): void => {
    wanted.value = on;
  };
  openDialog(
    (close): VNode => (
      <Dialog title="Shortcuts" onClose={close}>
        <dl class="desk-keys">
          {shortcuts.map(({ key, label }) => (
            <div key={key}>
              <dt>
                <kbd>{/[A-Z]/.test(key) ? `Shift ${key}` : key.toUpperCase()}</kbd>
              </dt>
              <dd>{label}</dd>
            </div>
          ))}
        </dl>
        <p class="small muted">
          In a character's hp box, <kbd>Enter</kbd> damages and <kbd>Shift Enter</kbd> heals. Damage, Heal and Add a
          condition act on those who are ticked. On a handle in the order, <kbd>↑</kbd> and <kbd>↓</kbd> move that
          combatant.
        </p>
        <CheckField label="Use single-key shortcuts" value={wanted.value} onChange={switchOn} />
      </Dialog>
    ),
  );
}
