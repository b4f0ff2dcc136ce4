import { computed, effect } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "./button.js";
import { matching } from "./media.js";
import { remembered } from "./remembered.js";

type Theme = "light" | "dark";

const deviceIsLight = matching("(prefers-color-scheme: light)");
const chosen = remembered<Theme | null>("theme", null);

export const theme = computed((): Theme => chosen.value ?? (deviceIsLight.value ? "light" : "dark"));

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}

export function ThemeButton(): VNode {
  const other = theme.value === "dark" ? "light" : "dark";
  const choose = (): void => {
    chosen.value = other;
  };
  return (
    <Button kind="quiet" icon={other === "dark" ? "moon" : "sun"} label={`Use ${other} colours`} onClick={choose} />
  );
}
