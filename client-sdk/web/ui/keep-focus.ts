/** The element that had the focus and all that held it, innermost first. */
type Trail = readonly HTMLElement[];

function trailOf(element: HTMLElement | null): Trail {
  return element && element !== document.body ? [element, ...trailOf(element.parentElement)] : [];
}

function canHoldFocus(element: HTMLElement): boolean {
  return element.isConnected && !element.matches(":disabled") && element.getClientRects().length > 0;
}

function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.toggleAttribute("data-keeps-focus", true);
    const release = (): void => {
      for (const name of ["tabindex", "data-keeps-focus"]) element.removeAttribute(name);
    };
    element.addEventListener("blur", release, { once: true });
  }
  element.focus({ preventScroll: true });
}

/** When the focused control goes or is disabled, what held it takes the focus, so that Tab goes on from there. */
export function keepFocus(): void {
  /** By dialog, and under `null` for the page itself. */
  const trails = new Map<Element | null, Trail>();
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) trails.set(target.closest("dialog"), trailOf(target));
  });
  function recover(): void {
    for (const dialog of trails.keys()) if (dialog && !dialog.isConnected) trails.delete(dialog);
    const active = document.activeElement;
    if (active && active !== document.body && !active.matches(":disabled")) return;
    const [last, ...around] = [...trails.values()].at(-1) ?? [];
    if (!last || (last.isConnected && !last.matches(":disabled"))) return;
    const heir = around.find(canHoldFocus);
    if (heir) focusOn(heir);
  }
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
