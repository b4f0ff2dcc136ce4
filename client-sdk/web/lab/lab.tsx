import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice } from "../ui/fields.js";
import { Days } from "./days.js";
import { Economy } from "./economy.js";
import { Odds } from "./odds.js";
import "./lab.css";

const benches = { Economy, Odds, "Simulated days": Days };
const open = signal<keyof typeof benches>("Economy");

export function Lab(): VNode {
  const Bench = benches[open.value];
  return (
    <div class="lab stack">
      <div class="row apart">
        <Choice
          hideLabel
          label="What to measure"
          options={Object.keys(benches) as (keyof typeof benches)[]}
          value={open.value}
          onChange={(name) => (open.value = name)}
        />
        <p class="small muted">Try rules out before anyone plays them. Nothing here changes this table.</p>
      </div>
      <Bench />
    </div>
  );
}
