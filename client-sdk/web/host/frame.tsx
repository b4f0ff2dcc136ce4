import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../ui/icon.js";
import { ThemeButton } from "../ui/theme.js";
import "./host.css";

/** The pages that belong to no one table. */
export function Frame({ lead, children }: { readonly lead: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="lobby">
      <header class="lobby-head">
        <Icon name="logo" />
        <div class="grow">
          <h1>manalog</h1>
          <p class="muted">{lead}</p>
        </div>
        <ThemeButton />
      </header>
      <main class="lobby-body">{children}</main>
    </div>
  );
}
