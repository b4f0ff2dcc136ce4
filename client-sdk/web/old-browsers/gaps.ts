let registerDialog: ((dialog: HTMLDialogElement) => void) | undefined;

/** Fetches the polyfills for a browser that needs any, so that no other pays for them. */
export async function fillGaps(): Promise<void> {
  const { at, findLast, findLastIndex, toReversed, toSorted, toSpliced } = Array.prototype;
  const { showModal } = document.createElement("dialog");
  const needed = [
    at,
    findLast,
    findLastIndex,
    toReversed,
    toSorted,
    toSpliced,
    [].with,
    "".at,
    Object.hasOwn,
    showModal,
  ];
  if (needed.every(Boolean)) return;
  const { dialogs } = await import("./polyfills.js");
  registerDialog = (dialogs as unknown as typeof dialogs.default).registerDialog;
}

export function showModal(dialog: HTMLDialogElement): void {
  registerDialog?.(dialog);
  dialog.showModal();
}
