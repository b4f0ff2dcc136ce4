// The magic systems that have a page folder, each exported under its id. Any other gets the plain page.
export { page as magicka } from "./magicka/page.js";
export { page as mindspace } from "./mindspace/page.js";
