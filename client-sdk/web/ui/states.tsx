import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.js";
import type { Tone } from "./classes.js";
import { Icon, type IconName } from "./icon.js";

interface Toned {
  readonly tone?: Tone;
  readonly icon?: IconName;
  readonly children: ComponentChildren;
}

export function Badge({ tone = "neutral", icon, children }: Toned): VNode {
  return (
    <span class={`badge ${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

export function Note({ tone = "neutral", icon, children }: Toned): VNode {
  return (
    <div class={`note ${tone}`}>
      <Icon name={icon ?? (tone === "bad" || tone === "warn" ? "alert" : "info")} />
      <div class="grow">{children}</div>
    </div>
  );
}

interface EmptyProps {
  readonly icon?: IconName;
  readonly title: string;
  /** What to do about it. */
  readonly children?: ComponentChildren;
}

export function Empty({ icon = "spark", title, children }: EmptyProps): VNode {
  return (
    <div class="state">
      <Icon name={icon} />
      <p class="state-title">{title}</p>
      {children}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { readonly children?: string }): VNode {
  return (
    <div class="state loading" role="status">
      <Icon name="logo" />
      {children}
    </div>
  );
}

interface FailureProps {
  readonly title?: string;
  readonly problem: string;
  readonly onRetry?: () => unknown;
  readonly children?: ComponentChildren;
}

export function Failure({ title = "That did not work", problem, onRetry, children }: FailureProps): VNode {
  return (
    <div class="state bad" role="alert">
      <Icon name="alert" />
      <p class="state-title">{title}</p>
      <p>{problem}</p>
      {children}
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}
