// One game's roster in memory. Only Python interprets it, and null is an empty roster.
import { MirroredValue } from "../storage/mirrored-value.js";

class RosterSession extends MirroredValue {
  constructor(store, game) {
    super(
      () => store.loadRoster(game),
      (roster, expectedRoster) => store.saveRoster(game, roster, expectedRoster),
    );
  }

  get roster() {
    return this.value;
  }
}

const sessionsByGame = new Map();

export function getRosterSession(store, game) {
  if (!sessionsByGame.has(game)) sessionsByGame.set(game, new RosterSession(store, game));
  return sessionsByGame.get(game);
}
