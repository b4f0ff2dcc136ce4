import type { VNode } from "preact";
import { forecastCast } from "../../../shared/view/sheet/forecast.js";
import { useScene } from "../session/scene.js";
import { openCast } from "./cast-dialog.js";
import { commonReason, SpellRows } from "./spell-row.js";

export function FavouriteRows({ by, spells }: { readonly by: string; readonly spells: readonly string[] }): VNode {
  const { sight, live } = useScene();
  const forecasts = spells.map((spell) => forecastCast(sight, { type: "cast", by, spell })).filter((one) => one.ok);
  return (
    <SpellRows by={by} forecasts={forecasts} said={commonReason(forecasts)} onPick={live ? openCast : undefined} />
  );
}
