// The magic systems of this engine: one line for each folder.
export { magicka } from "./magicka/magicka.js";
export { mindspace } from "./mindspace/mindspace.js";
