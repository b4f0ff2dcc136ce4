import type { Page } from "playwright-core";

/**
 * Counts in the page itself: each click, each key, and each field typed into, however long its text.
 * The function that it gives reads the count and starts it again.
 */
export async function countInputs(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(() => {
    const tally = { count: 0, field: undefined as EventTarget | null | undefined };
    const fill = ({ target }: Event) => {
      if (tally.field !== target) tally.count++;
      tally.field = target;
    };
    const act = () => Object.assign(tally, { count: tally.count + 1, field: undefined });
    const typable = "textarea, input:not([type=checkbox], [type=radio])";
    const isField = ({ target }: Event) => (target as Element).matches(typable);
    addEventListener("pointerdown", act, true);
    addEventListener("keydown", (event) => (event.key.length === 1 && isField(event) ? fill(event) : act()), true);
    addEventListener(
      "input",
      (event) => (isField(event) || event.target instanceof HTMLSelectElement) && fill(event),
      true,
    );
    Object.assign(window, { tally });
  });
  return () =>
    page.evaluate(() => {
      const { tally } = window as any;
      const { count } = tally;
      Object.assign(tally, { count: 0, field: undefined });
      return count;
    });
}
