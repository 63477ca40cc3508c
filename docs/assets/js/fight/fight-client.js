// The fight page's requests to Python, which keeps no state: each request carries the fight.
import { getHouseRulesStore } from "../storage/house-rules-store.js";
import { DamagedDataError, RefusalError } from "./errors.js";

export class FightClient {
  #workerClient;
  #houseRulesStore;
  #game;
  #rootHref;

  constructor(workerClient, { scope, game, rootHref }) {
    this.#workerClient = workerClient;
    this.#houseRulesStore = getHouseRulesStore(workerClient, scope, game);
    this.#game = game;
    this.#rootHref = rootHref;
  }

  // `fight` is `{ record, events }`. It is omitted by the commands that create a fight.
  // A request never resolves once a later one has the same `requester`.
  async sendCommand(command, { requester = {}, ...parameters } = {}, fight) {
    const { activeText, record, warning } = await this.#houseRulesStore.load();
    const request = {
      to: "fight",
      game: this.#game,
      root: this.#rootHref,
      house: activeText,
      row_names: record.row_names,
      command,
      state: fight?.record.state,
      length: fight?.record.length,
      ...parameters,
    };
    const reply = await new Promise((resolve) => this.#workerClient.sendRequest(requester, request, resolve));
    if (reply.fault) throw new Error(reply.fault);
    if (reply.damaged) {
      const data = reply.damaged === "roster" ? request.roster : fight;
      throw new DamagedDataError(reply.notice, reply.damaged, data);
    }
    if (reply.is_error) throw new RefusalError(reply.notice);
    return warning ? { house_fault: warning, ...reply } : reply;
  }
}
