// Rosters in a backup: one entry for each game, and one for each damaged roster that was archived.
async function collectEntries({ fightStore }) {
  const entries = await fightStore.listRosters();
  return entries.filter(({ roster }) => roster !== null);
}

async function planRestore({ fightStore, getHouseRules, sendFightCommand }, game, entries) {
  const { record } = await getHouseRules(game).load();
  // With these, Python replaces a row key that this browser uses for another row.
  const houseRules = { house: record.text, row_names: record.row_names };
  const storedRoster = (await fightStore.loadRoster(game)) ?? null;
  let roster = storedRoster;
  const items = [];
  for (const entry of entries) {
    const response = await sendFightCommand(game, "merge_roster", { ...houseRules, roster, other_roster: entry.roster });
    if (response.error) {
      items.push({ status: "invalid", text: `roster: ${response.error}` });
    } else if (response.added.length) {
      roster = response.roster;
      items.push(...response.added.map((name) => ({ status: "added", text: `roster: ${name}` })));
    } else {
      items.push({ status: "present", text: "roster" });
    }
  }
  if (roster !== storedRoster) items.push({ apply: () => fightStore.saveRoster(game, roster, storedRoster) });
  return items;
}

export const rostersKind = { singular: "roster", plural: "rosters", collectEntries, planRestore };
