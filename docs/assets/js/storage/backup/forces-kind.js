// Forces in a backup: one entry for each force. A damaged document is one entry, whole.
async function collectEntries({ gameTitles, getForces }) {
  const entries = [];
  for (const game of gameTitles.keys()) {
    const store = getForces(game);
    await store.synchronize();
    if (store.value === null) continue;
    const storedEntries = Array.isArray(store.value.forces) ? store.value.forces : [store.value];
    entries.push(...storedEntries.map((entry) => ({ game, force: entry?.force ?? entry })));
  }
  return entries;
}

async function planRestore({ createId, getForces, sendFightCommand }, game, entries) {
  const store = getForces(game);
  await store.synchronize();
  const forces = store.value;
  const documents = entries.map(({ force }) => force ?? null);
  const fields = { to: "forces", forces, documents, new_id: createId() };
  const { error, items, state } = await sendFightCommand(game, "merge", fields);
  if (error) return [{ status: "invalid", text: `forces: ${error}` }];
  return state ? [...items, { apply: () => store.save(state, forces) }] : items;
}

export const forcesKind = { singular: "force", plural: "forces", collectEntries, planRestore };
