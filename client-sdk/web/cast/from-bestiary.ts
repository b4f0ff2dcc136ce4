import { lazy } from "../ui/loaded.js";

// The bestiary is as large as the rest of the page, so it comes only when one of these is shown.

export const StatBlock = lazy(async () => (await import("./creatures.js")).StatBlock);
export const FormPicker = lazy(async () => (await import("./creatures.js")).FormPicker);
export const Corpse = lazy(async () => (await import("./creatures.js")).Corpse);
