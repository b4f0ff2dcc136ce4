/** Two taps closer than this, in time and on the screen, are one slip of a finger. */
const slipMs = 350;
const slipPx = 20;

/** Where a second tap selects a word, or is what the control is for: mark such a control `data-repeats`. */
const repeatable = "[data-repeats], textarea, input:not([type=checkbox], [type=radio], [type=file])";
const controls = "button, a, summary, label, input, textarea";

/**
 * Lets only the first of a double tap through. By the second, the control may stand for something else, such as the
 * next character's turn, or another may have come to lie under the finger. Keys are left alone.
 */
export function ignoreDoubleTaps(): void {
  let first: { readonly tap: MouseEvent; readonly control: Element | null } | undefined;
  function isSlip(tap: MouseEvent, target: Element): boolean {
    if (!first || tap.timeStamp - first.tap.timeStamp >= slipMs) return false;
    const again = first.control?.contains(target);
    if (again && target.closest(repeatable)) return false;
    return again || Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) <= slipPx;
  }
  let forwardedTo: Element | null | undefined;
  function tapped(tap: MouseEvent): void {
    const { target } = tap;
    // A label passes its tap on to its field.
    const forwarded = target === forwardedTo;
    forwardedTo = undefined;
    if (forwarded || tap.detail === 0 || !(target instanceof Element)) return;
    if (isSlip(tap, target)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    first = { tap, control: target.closest(controls) };
    const field = target.closest("label")?.control;
    if (field !== target) forwardedTo = field;
  }
  addEventListener("click", tapped, { capture: true });
  // Typing between two taps shows that the second is meant.
  addEventListener(
    "keydown",
    () => {
      first = undefined;
    },
    { capture: true },
  );
}
