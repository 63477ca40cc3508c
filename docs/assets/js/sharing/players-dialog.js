// The fight page's dialog for each side's briefing, page and snapshot, and for moving the fight.
import { createElement } from "../runtime/create-element.js";
import { registerUnsavedWork } from "../runtime/unsaved-work.js";
import { createButton, showModal } from "./modal.js";
import { printHandouts } from "./print-handouts.js";

const SIDE_DESCRIPTION =
  "A read-only snapshot of this side in full. Of other sides it holds only names, visible damage and salvos in flight.";
const MOVE_DESCRIPTION =
  "It holds every side's secrets and the fight's house rules, and opens as a new fight. " +
  "Only the file also has the log: open that with Import.";

export class PlayersDialog {
  #page;
  #sides;
  #hasOwnRules;
  #openShareDialog;
  #dialog;
  #textareas = new Map();
  #alert = createElement("p", { role: "alert", className: "advice" });

  // `reply` is from the command `list_sides`.
  constructor(page, reply, openShareDialog) {
    this.#page = page;
    this.#sides = reply.sides;
    this.#hasOwnRules = reply.has_own_rules;
    this.#openShareDialog = openShareDialog;
  }

  open() {
    const fightButtons = [
      this.#createTaskButton("Print a page for each side", () => this.#printSides(), ""),
      this.#createTaskButton("Move the fight", () => this.#shareFight()),
    ];
    this.#dialog = showModal(
      "Print or share",
      this.#alert,
      createElement("p", { className: "tools" }, ...fightButtons),
      ...this.#sides.map((side) => this.#createSideSection(side)),
      this.#hasOwnRules ? this.#createRulesSection() : "",
    );
    const abortController = new AbortController();
    registerUnsavedWork(() => true, abortController.signal);
    // A phone may discard a hidden tab, and fires no change event first.
    document.addEventListener("visibilitychange", () => this.#runTask(), { signal: abortController.signal });
    this.#dialog.addEventListener("close", async () => {
      await this.#runTask();
      abortController.abort();
      // A briefing that was refused stays on screen, so that it is not lost.
      if (this.#listEditedSides().length && document.querySelector("salvo-fight")) this.open();
    });
  }

  #createSideSection(side) {
    const value = this.#textareas.get(side)?.value ?? side.briefing;
    const textarea = createElement("textarea", { rows: 3, value, onchange: () => this.#runTask() });
    this.#textareas.set(side, textarea);
    const badge = createElement("b", { className: `badge side-${side.id}` }, side.id);
    const buttons = [
      this.#createTaskButton("Share", () => this.#shareSide(side)),
      this.#createTaskButton("Print", () => this.#printSides(side.id)),
    ];
    for (const button of buttons) button.ariaLabel = `${button.textContent} ${side.name}`;
    textarea.ariaLabel = `Briefing for ${side.name}`;
    textarea.placeholder = "Briefing: only this side sees it";
    const heading = createElement("h3", {}, badge, " ", createElement("bdi", {}, side.name));
    return createElement("section", {}, createElement("div", { className: "title" }, heading, ...buttons), textarea);
  }

  #createRulesSection() {
    const text = "This fight was moved here, and plays under the rules that it came with.";
    const button = this.#createTaskButton("Use my house rules instead", async () => {
      await this.#page.applyReply(await this.#page.sendCommand("follow_house_rules"));
      this.#dialog.close();
    });
    return createElement("section", {}, createElement("p", {}, text), createElement("p", {}, button));
  }

  #createTaskButton(label, task, className) {
    return createButton(label, () => this.#runTask(task), className);
  }

  // Runs `task` in the page's queue, after storing the briefings. Resolves when it has ended.
  #runTask(task = () => {}) {
    return new Promise((resolve) => {
      this.#page.enqueue(async () => {
        try {
          await this.#saveBriefings();
          await task();
          this.#alert.textContent = "";
        } catch (error) {
          this.#alert.textContent = error.message;
          this.#alert.scrollIntoView({ block: "nearest" });
          throw error;
        } finally {
          resolve();
        }
      });
    });
  }

  #listEditedSides() {
    return this.#sides.filter((side) => this.#textareas.get(side).value !== side.briefing);
  }

  async #saveBriefings() {
    for (const side of this.#listEditedSides()) {
      const text = this.#textareas.get(side).value;
      await this.#page.applyReply(await this.#page.sendCommand("set_briefing", { piece: side.id, text }));
      side.briefing = text;
    }
  }

  async #printSides(sideId = "") {
    const { html } = await this.#page.sendCommand("print_sides", { piece: sideId, eventCount: 0 });
    printHandouts(html);
  }

  async #shareSide({ id, name }) {
    const { turn, file, ...link } = await this.#page.sendCommand("share_side", { piece: id, eventCount: 0 });
    await this.#openShareDialog({
      ...link,
      title: `${name}, turn ${turn}`,
      description: SIDE_DESCRIPTION,
      page: `${this.#page.game}/shared/`,
      kind: "side",
      getFileText: () => file,
    });
  }

  async #shareFight() {
    await this.#openShareDialog({
      ...(await this.#page.sendCommand("share_fight", { eventCount: 0 })),
      title: "Move the fight",
      description: MOVE_DESCRIPTION,
      page: `${this.#page.game}/fight/`,
      kind: "fight",
      getFileText: async () => (await this.#page.sendCommand("export_moved", { eventCount: Infinity })).file,
    });
  }
}
