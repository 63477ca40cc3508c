// Selects the sentence or table row of a section that best matches the query.
const MAX_EXCERPT_LENGTH = 200;

// `termGroups` has the matched index terms of each query word. `extractTerms` tokenizes a text.
export function createExcerpt(section, termGroups, extractTerms) {
  const { title, anchor, passages = [], labels = [], rows = [] } = section;
  const findMatchingGroups = (text) => {
    const terms = new Set(extractTerms(text));
    return termGroups.filter((group) => group.some((term) => terms.has(term)));
  };
  // The title is already displayed, so the query words that it contains do not count.
  const titleGroups = findMatchingGroups(title);
  const scoreText = (text) => findMatchingGroups(text).filter((group) => !titleGroups.includes(group)).length;

  const candidates = passages.flatMap((passage) => {
    const sentences = passage.split(/(?<=[a-z)][.?!]) (?=[A-Z])/);
    return sentences.map((sentence, index) => ({
      anchor,
      text: sentences.slice(index).join(" "),
      score: scoreText(sentence),
    }));
  });
  if (rows.length) {
    const headers = labels.join(", ");
    candidates.unshift({ anchor, text: `A table of ${headers}.`, score: scoreText(headers) });
  }
  for (const [rowAnchor, ...cells] of rows) {
    const [keyCell, ...otherCells] = cells.map((cell, index) => `${labels[index]}: ${cell}`);
    otherCells.sort((a, b) => scoreText(b) - scoreText(a));
    const text = [keyCell, ...otherCells].join(" · ");
    const score = scoreText(cells.join(" ; ")) && scoreText(text);
    candidates.push({ anchor: rowAnchor, text, score });
  }
  candidates.sort((a, b) => b.score - a.score);
  const [best = { anchor, text: section.calculators?.join(", ") ?? "" }] = candidates;
  const segments = truncateText(best.text).split(/( )/);
  return {
    anchor: best.anchor,
    segments: segments.map((text) => ({ text, isMatch: findMatchingGroups(text).length > 0 })),
  };
}

// Truncates at a space, so that no number loses digits.
function truncateText(text) {
  if (text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, text.lastIndexOf(" ", MAX_EXCERPT_LENGTH))} …`;
}
