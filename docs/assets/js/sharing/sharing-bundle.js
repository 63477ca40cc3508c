// The entry point of the lazily loaded sharing modules.
export { ShareDialog } from "./share-dialog.js";
export { PlayersDialog } from "./players-dialog.js";
export { printHandouts } from "./print-handouts.js";
