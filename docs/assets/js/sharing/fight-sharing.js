// Connects the fight page to sharing. `page` is the FightPage.
import { clearLinkToken, loadSharingBundle, openShareDialog, watchLinkToken } from "./links.js";

export async function openPlayersDialog(page, urlState) {
  const [{ PlayersDialog }, reply] = await Promise.all([loadSharingBundle(), page.sendCommand("list_sides")]);
  new PlayersDialog(page, reply, (link) => openShareDialog(urlState, page.root, link)).open();
}

// The token leaves the URL once it is answered, so that a reload does not open a second copy.
export function watchMovedFight(page, urlState, signal) {
  async function openMovedFight(token) {
    try {
      await page.createFight("open_moved", { token, house: "" });
    } finally {
      if (!signal.aborted) clearLinkToken(urlState);
    }
  }
  watchLinkToken(urlState, "fight", (token) => page.enqueue(() => openMovedFight(token)), signal);
}
