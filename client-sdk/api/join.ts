import { forecast, forecastCast } from "../../shared/view/sheet/forecast.js";
import type { Table } from "./table.js";
import { takeSeat } from "./take-seat.js";

/** Takes the seat that a link opens. Rejects if the link does not work or no server answers. */
export async function joinTable(link: string): Promise<Table> {
  const seated = await takeSeat(link);
  const forecasts: Pick<Table, "forecast" | "forecastCast"> = {
    forecast: (character) => forecast(seated.sight, character),
    forecastCast: (command) => forecastCast(seated.sight, command),
  };
  return Object.assign(seated, forecasts);
}
