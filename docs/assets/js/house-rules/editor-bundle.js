// The house rules modules that are loaded on demand.
export { Editor } from "./editor.js";
export { annotatePage } from "./page-annotations.js";
export { updateCards } from "./card-updates.js";
