import type { ComponentProps, VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import type { Action } from "../../../shared/systems/magic-system.js";
import { useScene } from "../session/scene.js";
import { Button } from "./button.js";

// Actions are counted only in an encounter, so only there do these say anything.

export function actionWords(action: Action): string {
  return `${action === "full" ? "full-round" : action} action`;
}

export function Spends({ action }: { readonly action: Action }): VNode | null {
  if (!useScene().view.encounter || action === "free") return null;
  return (
    <p class="small muted">
      It takes {action === "immediate" ? "an" : "a"} {actionWords(action)}.
    </p>
  );
}

type SpendingProps = ComponentProps<typeof Button> & { readonly action: Action };

/** The action that it spends is its description, and no part of its name. */
export function SpendingButton({ action, children, ...button }: SpendingProps): VNode {
  const spends = useScene().view.encounter !== null && action !== "free";
  return (
    <Button {...button} class="spending" title={spends ? capitalised(actionWords(action)) : undefined}>
      {children}
      {spends && <small aria-hidden="true" data-action={action === "full" ? "full round" : action} />}
    </Button>
  );
}
