import { expect, test } from "vitest";
import type { Forecast } from "../../shared/view/sheet/forecast.js";
import { priceList } from "../../shared/view/sheet/prices.js";
import { tableAfter } from "../support/table.js";

test("a price list goes by the house rules that it is given", async () => {
  const table = await tableAfter({ type: "table.rules", rules: { costs: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] } });
  const fireball = (options = {}) =>
    (priceList("magicka", { class: "wizard", level: 20 }, options) as Forecast[]).find(
      ({ spell }) => spell === "Fireball",
    )?.price.cost?.value;
  expect([fireball(), fireball({ rules: table.view.rules })]).toEqual([10, 4]);
});
