// The matchup: its form, and its grids, whose cells are filled in as Python calculates them.
import { patchForm } from "../calculator/dom-patch.js";
import { describeError } from "../fight/errors.js";
import { createElement } from "../runtime/create-element.js";

const MAX_BATCH_SIZE = 100;
// Each update lays out the whole grid, so one for every batch would take quadratic time.
const MAX_UPDATE_COUNT = 16;
const MIN_FORCE_COUNT = 2;

export class MatchupView {
  #element;
  #sendCommand;
  // Identifies what is shown, and the calculation that may still add to it.
  #requestJson;

  constructor(element, sendCommand) {
    this.#element = element;
    this.#sendCommand = sendCommand;
  }

  // `request` is `{ forces, chosen, inputs, house }`. A different one cancels the cells that remain.
  async show(request, onGridsRendered) {
    const requestJson = JSON.stringify(request);
    if (requestJson === this.#requestJson) return;
    this.#requestJson = requestJson;
    const isCancelled = () => requestJson !== this.#requestJson || !this.#element.isConnected;
    const grids = this.#element.querySelector(".grids");
    if (request.chosen.length < MIN_FORCE_COUNT) return this.#setState("empty");
    this.#setState("stale");
    try {
      const plan = await this.#send("matchup", request);
      if (isCancelled()) return;
      patchForm(this.#element.querySelector(".form"), plan.form, true);
      grids.innerHTML = plan.grids;
      this.#element.querySelector(".remarks-list").replaceChildren();
      this.#setState("busy");
      onGridsRendered();
      await this.#fillCells(plan.jobs, request.house, isCancelled);
      if (!isCancelled()) this.#setState("current");
    } catch (error) {
      if (isCancelled()) return;
      this.#requestJson = undefined;
      grids.replaceChildren(createElement("p", { className: "note", role: "alert" }, describeError(error)));
      this.#setState("failed");
    }
  }

  // All requests share a requester, so that the worker client stops a slow one that is superseded.
  #send(command, parameters) {
    return this.#sendCommand(command, { ...parameters, requester: this.#element });
  }

  #setState(state) {
    this.#element.dataset.state = state;
  }

  async #fillCells(jobs, house, isCancelled) {
    const cellsByJob = jobs.map(() => []);
    for (const cell of this.#element.querySelectorAll("[data-job]")) cellsByJob[cell.dataset.job].push(cell);
    const remarks = [];
    const results = [];
    let renderedCount = 0;
    while (results.length < jobs.length) {
      const batch = jobs.slice(results.length, results.length + MAX_BATCH_SIZE);
      const { cells } = await this.#send("cells", { jobs: batch, house });
      if (isCancelled()) return;
      results.push(...cells);
      const isUpdateDue = results.length - renderedCount >= jobs.length / MAX_UPDATE_COUNT;
      if (!isUpdateDue && results.length < jobs.length) continue;
      for (; renderedCount < results.length; renderedCount += 1) {
        this.#renderResult(results[renderedCount], cellsByJob[renderedCount], remarks);
      }
    }
  }

  #renderResult(result, cells, remarks) {
    const numbers = result.remarks.map((remark) => this.#addRemark(remarks, remark));
    for (const cell of cells) {
      cell.innerHTML = result.html;
      cell.querySelector("sup").textContent = numbers.join(",");
    }
  }

  // Returns the number of `remark` in the list under the grids.
  #addRemark(remarks, remark) {
    if (!remarks.includes(remark)) {
      remarks.push(remark);
      this.#element.querySelector(".remarks-list").append(createElement("li", {}, remark));
    }
    return remarks.indexOf(remark) + 1;
  }
}
