// The custom elements that the site and the single file share.
import { defineFightsInProgress } from "./fight/fight-list.js";
import { defineFight } from "./fight/fight-element.js";
import { defineForces } from "./forces/forces-element.js";
import { defineSharedElement } from "./sharing/shared-element.js";
import { defineBackupElement } from "./storage/backup/backup-element.js";
import { defineHouseRules } from "./house-rules/loader.js";
import { defineCalculatorElement } from "./calculator/calculator-element.js";

// `site.root` is the href of the site root, and `site.path` is its pathname in `urlState.url`.
export function defineElements(workerClient, urlState, site) {
  defineCalculatorElement(workerClient, urlState);
  defineHouseRules(workerClient, urlState, site);
  defineBackupElement(workerClient, urlState, site);
  defineFight(workerClient, urlState);
  defineForces(workerClient, urlState);
  defineFightsInProgress(urlState);
  defineSharedElement(workerClient, urlState);
}
