import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useBusy } from "./busy.js";
import { classes } from "./classes.js";
import { Icon, type IconName } from "./icon.js";

interface ButtonProps extends Omit<ComponentProps<"button">, "onClick" | "class"> {
  readonly kind?: "plain" | "primary" | "quiet" | "danger";
  readonly small?: boolean;
  readonly icon?: IconName;
  /** Its name, where it shows only an icon or its text needs context. */
  readonly label?: string;
  readonly class?: string;
  /** While a promise it returns is pending, further taps are ignored. */
  readonly onClick?: () => unknown;
}

export function Button({ kind, small, icon, label, onClick, children, class: more, ...rest }: ButtonProps): VNode {
  const [busy, run] = useBusy();
  return (
    <button
      type="button"
      class={classes("button", kind, small && "small", children === undefined && "bare", more)}
      aria-label={label}
      title={children === undefined ? label : undefined}
      aria-busy={busy || undefined}
      onClick={onClick && (() => run(onClick))}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps {
  readonly accept?: string;
  readonly onFile: (file: File) => unknown;
  readonly children: ComponentChildren;
}

/** The input covers the button, so a file can also be dropped on it. */
export function FileButton({ accept, onFile, children }: FileButtonProps): VNode {
  const [busy, run] = useBusy();
  return (
    <label class="button file-button" aria-busy={busy || undefined}>
      <Icon name="upload" />
      {children}
      <input
        type="file"
        accept={accept}
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) await run(() => onFile(file));
          input.value = "";
        }}
      />
    </label>
  );
}
