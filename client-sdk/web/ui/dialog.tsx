import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { showModal } from "../old-browsers/gaps.js";
import { Button } from "./button.js";
import { classes } from "./classes.js";
import { layers, Notices } from "./notices.js";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

const discarding: Question = {
  title: "Throw away what you typed?",
  text: "It has not been saved.",
  action: "Throw it away",
  refusal: "Keep editing",
  danger: true,
};

/** Open for as long as it is rendered. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, onClose, wide, children }: DialogProps): VNode {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    showModal(dialog);
    layers.value = [...layers.value, id];
    return () => {
      // Closing, unlike removing, gives the focus back.
      if (dialog.open) dialog.close();
      layers.value = layers.value.filter((layer) => layer !== id);
    };
  }, [id]);
  function closed(): void {
    if (layers.peek().includes(id)) onClose();
  }
  const holdsUnsaved = (): boolean => Boolean(element.current?.querySelector("form[data-unsaved]"));
  async function leave(): Promise<void> {
    if (!holdsUnsaved() || (await confirmed(discarding))) onClose();
  }
  /** Escape is caught as a key, since a browser lets a page refuse a `cancel` only once. */
  function cancelled(event: Event): void {
    if (!event.cancelable || layers.peek().at(-1) !== id || !holdsUnsaved()) return;
    event.preventDefault();
    void leave();
  }
  /** A tap beside it closes it, unless that could lose what was typed or a link that is shown only once. */
  function clicked({ target }: MouseEvent): void {
    if (target === element.current && !element.current?.querySelector("input, select, textarea")) onClose();
  }
  return (
    <dialog
      ref={element}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onClose={closed}
      onCancel={cancelled}
      onKeyDown={(event) => event.key === "Escape" && cancelled(event)}
      onClick={clicked}
    >
      <div class="dialog-head">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button kind="quiet" icon="close" label="Close" onClick={() => void leave()} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      <Notices layer={id} />
    </dialog>
  );
}

type Opener = (close: () => void) => VNode;

const opened = signal<readonly { key: number; render: () => VNode }[]>([]);
let dialogsMade = 0;

/** Shows a dialog that outlives whatever opened it. */
export function openDialog(opener: Opener): void {
  const key = dialogsMade++;
  const close = (): void => {
    opened.value = opened.value.filter((dialog) => dialog.key !== key);
  };
  opened.value = [...opened.value, { key, render: () => opener(close) }];
}

export function OpenDialogs(): VNode {
  return (
    <>
      {opened.value.map(({ key, render: Opened }) => (
        <Opened key={key} />
      ))}
    </>
  );
}

interface Question {
  readonly title: string;
  readonly text: ComponentChildren;
  /** The words on the button that goes ahead. */
  readonly action: string;
  readonly refusal?: string;
  readonly danger?: boolean;
}

export function confirmed({ title, text, action, refusal = "Cancel", danger }: Question): Promise<boolean> {
  return new Promise((resolve) =>
    openDialog((close) => {
      const answer = (yes: boolean) => (): void => {
        close();
        resolve(yes);
      };
      return (
        <Dialog title={title} onClose={answer(false)}>
          <p>{text}</p>
          <div class="actions">
            <Button onClick={answer(false)} autofocus={danger}>
              {refusal}
            </Button>
            <Button kind={danger ? "danger" : "primary"} onClick={answer(true)} autofocus={!danger}>
              {action}
            </Button>
          </div>
        </Dialog>
      );
    }),
  );
}
