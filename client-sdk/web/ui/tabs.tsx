import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  readonly icon?: IconName;
  /** Things that wait there; shown if above 0. */
  readonly count?: number;
}

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly Tab<Id>[];
  readonly value: Id;
  readonly onChange: (id: Id) => void;
  /** The chosen tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>): VNode {
  const group = useId();
  function step(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === value);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(`${group}-${tab.id}`)?.focus();
  }
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map(({ id, label: text, icon, count }) => (
          <button
            key={id}
            id={`${group}-${id}`}
            type="button"
            role="tab"
            class="tab"
            aria-selected={id === value}
            aria-controls={group}
            tabIndex={id === value ? 0 : -1}
            onClick={() => onChange(id)}
          >
            {icon && <Icon name={icon} />}
            {text}
            {count ? <span class="badge accent">{count}</span> : null}
          </button>
        ))}
      </div>
      <div class="tab-panel" id={group} role="tabpanel" aria-labelledby={`${group}-${value}`}>
        {children}
      </div>
    </>
  );
}
