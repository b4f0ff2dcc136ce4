import type { ComponentProps, VNode } from "preact";
import { useId } from "preact/hooks";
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

/** A button with the action that it spends in small print. */
export function SpendingButton({ action, children, ...button }: SpendingProps): VNode {
  const id = useId();
  const spends = useScene().view.encounter !== null && action !== "free";
  return (
    <Button {...button} class="spending" aria-describedby={spends ? id : undefined}>
      {children}
      {spends && (
        <small id={id} aria-hidden="true">
          {action === "full" ? "full round" : action}
          <span class="unseen"> action</span>
        </small>
      )}
    </Button>
  );
}
