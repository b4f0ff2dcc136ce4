// The magic systems whose forms need more than their declarations, each exported under its id.
export { forms as magicka } from "./magicka/forms.js";
export { forms as mindspace } from "./mindspace/forms.js";
