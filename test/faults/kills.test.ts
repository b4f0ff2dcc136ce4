import { expect, test } from "vitest";
import { stores } from "../support/server.js";
import { killUnderLoad } from "./kills.js";

test.each(stores)("SIGKILLs under load lose nothing and double nothing, on %s", { timeout: 120_000 }, async (store) => {
  expect((await killUnderLoad(store, 3)).breaches).toEqual([]);
});
