import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../../../shared/core/words.js";
import { Button } from "../ui/button.js";

interface ItemsProps<Item> {
  readonly noun: string;
  readonly items: readonly Item[];
  readonly fresh: () => Item;
  readonly onChange: (items: readonly Item[]) => void;
  readonly children: (item: Item, index: number) => VNode;
}

/** A list that grows and shrinks. The focus goes into a new item, and from a removed one to the button that adds. */
export function Items<Item>({ noun, items, fresh, onChange, children }: ItemsProps<Item>): VNode {
  const element = useRef<HTMLDivElement>(null);
  const focusNext = useRef<string | undefined>(undefined);
  // Keys outlast a removal, so that what is unfolded or half typed stays with its item.
  const keys = useRef<object[]>([]);
  keys.current = items.map((_, index) => keys.current[index] ?? {});
  useLayoutEffect(() => {
    if (focusNext.current) element.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  });
  function add(): void {
    focusNext.current = ":scope > fieldset:last-of-type :is(input, select, textarea, summary)";
    onChange([...items, fresh()]);
  }
  function remove(index: number): void {
    focusNext.current = ":scope > div > button";
    keys.current.splice(index, 1);
    onChange(items.toSpliced(index, 1));
  }
  return (
    <div ref={element} class="stack tight">
      {items.map((item, index) => (
        <fieldset key={keys.current[index]} class="form-item" aria-label={capitalised(`${noun} ${index + 1}`)}>
          <div class="form-item-head">
            <span class="eyebrow" aria-hidden="true">
              {noun} {index + 1}
            </span>
            <Button
              kind="quiet"
              small
              icon="trash"
              label={`Remove ${noun} ${index + 1}`}
              onClick={() => remove(index)}
            />
          </div>
          {children(item, index)}
        </fieldset>
      ))}
      <div>
        <Button small icon="plus" onClick={add}>
          Add {/^[aeiou]/i.test(noun) ? "an" : "a"} {noun}
        </Button>
      </div>
    </div>
  );
}
