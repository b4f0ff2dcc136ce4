import type { VNode } from "preact";
import { useScene } from "../session/scene.js";
import { openCast } from "./cast-dialog.js";
import { commonReason, SpellRows } from "./spell-row.js";
import { useBook } from "./use-book.js";
import { useUsualSpells } from "./usual.js";

export function UsualRows({ by }: { readonly by: string }): VNode | null {
  const { live } = useScene();
  const forecasts = useUsualSpells(by, useBook(by));
  if (forecasts.length === 0) return null;
  return (
    <div class="stack tight">
      <h2 class="eyebrow">Usual spells</h2>
      <SpellRows by={by} forecasts={forecasts} said={commonReason(forecasts)} onPick={live ? openCast : undefined} />
    </div>
  );
}
