// Ranks the index's sections for a query. It is a separate bundle, loaded when search is opened.
import MiniSearch from "minisearch";
import { createExcerpt } from "./excerpt.js";
import { extractTerms, stemWord, tokenizeText } from "./tokenizer.js";

const FIELD_BOOSTS = { title: 4, calculators: 2, keywords: 2, page: 1.5, game: 1.5, text: 1 };
const KIND_WEIGHTS = { rule: 1, help: 0.7, example: 0.5, calculator: 0.45, card: 0.25, other: 0.25, errata: 0.25, developer: 0.05 };
const STOP_WORDS = new Set(
  `a an and are at be by can could do does for from get happen happens how i if in into is it its many me
  much my of on or rule rules should that the there these this to too vs was what when where which why will
  with work works would you your`.split(/\s+/),
);
const ARTICLES = new Set(["a", "an", "the"]);
// Length normalization (b) is weak, because a long table is as relevant as a short paragraph.
const BM25 = { k: 1.2, b: 0.4, d: 0.5 };
const PREFIX_MATCH_WEIGHT = 0.4;
const BIGRAM_BOOST = 2;
// For a section whose title or bold text contains the whole query, stop words included.
const PHRASE_BOOST = 8;
// A number in a query is often the player's own value, and every page is about missiles.
const WEAK_TERM_PATTERN = /^([+-]?[\d.]+|missil)$/;
const WEAK_TERM_WEIGHT = 0.3;
// A query may add these to a missile's name, and still be a search for its card.
const CARD_WORDS = "missile card stats statistics";
const CARD_NAME_BOOST = 1000;
const MAX_QUERY_LENGTH = 100;
const MAX_RESULT_COUNT = 20;

export class SearchEngine {
  #sections;
  #games;
  #synonymsByGame = new Map();
  #stemmedTexts;
  #indexedTerms = new Set();
  #index;

  constructor({ games, helpWords, sections }) {
    this.#games = games;
    this.#sections = sections;
    // A page outside the games has no game id, and uses the help pages' synonyms.
    for (const [id, { words }] of [...Object.entries(games), [undefined, { words: helpWords }]]) {
      const entries = Object.entries(words).map(([term, synonyms]) => [stemPhrase(term), synonyms.join(" ")]);
      this.#synonymsByGame.set(id, entries);
    }
    this.#index = new MiniSearch({
      fields: Object.keys(FIELD_BOOSTS),
      tokenize: extractTerms,
      processTerm: (term) => this.#indexedTerms.add(term) && term,
      searchOptions: { boost: FIELD_BOOSTS, bm25: BM25, tokenize: (term) => [term], processTerm: String },
    });
    const documents = sections.map((section) => this.#createDocument(section));
    this.#stemmedTexts = documents.map(({ title, text }) => stemKeywords(`${title} ${text}`));
    this.#index.addAll(documents.map((fields, id) => ({ id, ...fields })));
  }

  search(query) {
    const matchesById = new Map();
    const words = this.#parseQuery(query);
    for (const word of words) {
      const hits = this.#searchWord(word);
      const inverseFrequency = Math.log(1 + this.#sections.length / hits.length);
      const isWeak = hits.every(({ terms }) => WEAK_TERM_PATTERN.test(stemWord(terms[0])));
      const weight = isWeak ? inverseFrequency * WEAK_TERM_WEIGHT : inverseFrequency;
      for (const { id, score, terms } of hits) {
        const match = matchesById.get(id) ?? { section: this.#sections[id], score: 0, coverage: 0, termGroups: [] };
        match.score += score * weight;
        match.coverage += weight;
        match.termGroups.push(terms);
        matchesById.set(id, match);
      }
    }
    const bigrams = words.slice(1).map((word, index) => stemPhrase(`${words[index]} ${word}`));
    for (const [id, match] of matchesById) {
      const bigramCount = bigrams.filter((bigram) => this.#stemmedTexts[id].includes(bigram)).length;
      match.score *= match.coverage ** 2 * BIGRAM_BOOST ** bigramCount * KIND_WEIGHTS[match.section.kind];
      if (words.length > 1 && hasPhrase(match.section, query)) match.score *= PHRASE_BOOST;
      if (this.#isCardName(match.section, query)) match.score *= CARD_NAME_BOOST;
    }
    const topMatches = [...matchesById.values()].sort((a, b) => b.score - a.score).slice(0, MAX_RESULT_COUNT);
    return orderForDisplay(topMatches, [...matchesById.values()]).map((match) => this.#createResult(match));
  }

  #isCardName({ kind, anchor, title, game }, query) {
    if (kind !== "card" || !anchor) return false;
    const listStems = (text) => tokenizeText(text).flatMap(({ parts }) => parts.map(stemWord));
    const { title: gameTitle, short } = this.#games[game];
    // Set.isSubsetOf is newer than the oldest supported browsers.
    const hasAllStems = (text, part) => listStems(part).every((stem) => listStems(text).includes(stem));
    return hasAllStems(query, title) && hasAllStems(`${title} ${gameTitle} ${short} ${CARD_WORDS}`, query);
  }

  #createDocument({ title, page, game, calculators = [], keywords = [], passages = [], labels = [], rows = [] }) {
    const metadata = this.#games[game];
    const text = [...passages, ...labels, ...rows.flatMap((row) => row.slice(1))].join(" ; ");
    const gameNames = metadata ? `${metadata.title} ${metadata.short}` : "";
    const lists = { calculators: calculators.join(" ; "), keywords: keywords.join(" ; ") };
    // The game's name counts once, in its own field, although a front page's title repeats it.
    const pageTitle = page.replace(`${metadata?.short}: `, "");
    const fields = { title, page: pageTitle, text, game: gameNames, ...lists };
    for (const name in fields) fields[name] = this.#appendSynonyms(fields[name], game);
    return fields;
  }

  #appendSynonyms(text, game) {
    const stemmedText = stemPhrase(text);
    const entries = this.#synonymsByGame.get(game)?.filter(([term]) => stemmedText.includes(term)) ?? [];
    return [text, ...entries.map(([, synonyms]) => synonyms)].join(" ; ");
  }

  #isIndexed(word) {
    return this.#indexedTerms.has(stemWord(word));
  }

  #parseQuery(query) {
    const words = tokenizeText(query.slice(0, MAX_QUERY_LENGTH))
      .flatMap(({ compound, parts }) => (this.#isIndexed(compound) ? compound : parts))
      .flatMap((word) => this.#splitConcatenation(word));
    const keywords = words.filter((word) => !STOP_WORDS.has(word));
    return [...new Set(keywords.length ? keywords : words)];
  }

  // Splits two words typed without a space. Only a phrase from the pages outranks a prefix or fuzzy match.
  #splitConcatenation(word) {
    if (this.#isIndexed(word) || /\d/.test(word)) return [word];
    const parts = [...word]
      .map((_, index) => [word.slice(0, index), word.slice(index)])
      .find((split) => split.every((part) => part.length > 2 && this.#isIndexed(part)));
    if (!parts) return [word];
    const phrase = stemPhrase(parts.join(" "));
    const isKnownPhrase = this.#stemmedTexts.some((text) => text.includes(phrase));
    return isKnownPhrase || !this.#searchWord(word).length ? parts : [word];
  }

  // Returns each section's best exact, prefix or fuzzy hit. A word with a digit must match exactly.
  #searchWord(word) {
    const hitLists = [this.#index.search(stemWord(word))];
    if (!/\d/.test(word)) {
      const boostDocument = () => (this.#isIndexed(word) ? PREFIX_MATCH_WEIGHT : 1);
      if (word.length > 2) hitLists.push(this.#index.search(word, { prefix: true, boostDocument }));
      if (!this.#isIndexed(word)) hitLists.push(...this.#searchCorrections(word));
    }
    const ascendingHits = hitLists.flat().sort((a, b) => a.score - b.score);
    return [...new Map(ascendingHits.map((hit) => [hit.id, hit])).values()];
  }

  // Uses only the terms at the smallest edit distance. MiniSearch counts a transposition as 2.
  #searchCorrections(word) {
    if (word.length < 4) return [];
    const transpositions = [...word.slice(1)].map(
      (letter, index) => word.slice(0, index) + letter + word[index] + word.slice(index + 2),
    );
    const findTermsWithin = (fuzzy) => this.#index.search(word, { fuzzy }).flatMap(({ terms }) => terms);
    let corrections = [...transpositions.filter((term) => this.#indexedTerms.has(term)), ...findTermsWithin(1)];
    if (!corrections.length && word.length > 5) corrections = findTermsWithin(2);
    return [...new Set(corrections.map(stemWord))].map((term) => this.#index.search(term));
  }

  #createResult({ section, termGroups }) {
    const { url, title, page, game, kind } = section;
    const extractTermsWithSynonyms = (text) => extractTerms(this.#appendSynonyms(text, game));
    const { anchor, segments } = createExcerpt(section, termGroups, extractTermsWithSynonyms);
    const parentTitle = kind === "calculator" ? "Calculator" : page;
    return {
      path: anchor ? `${url}#${anchor}` : url,
      title,
      breadcrumbs: [this.#games[game]?.title, parentTitle].filter((name) => name && name !== title),
      segments,
    };
  }
}

// Padded with spaces, so that a substring test matches only at word boundaries.
function stemPhrase(text) {
  return ` ${tokenizeText(text).map(({ compound }) => stemWord(compound)).join(" ")} `;
}

// Omits articles, as a parsed query does, so that "add a missile" matches its own bigram.
function stemKeywords(text) {
  const tokens = tokenizeText(text);
  const words = [...tokens.map(({ compound }) => compound), ...tokens.flatMap(({ parts }) => parts)];
  return ` ${words.filter((word) => !ARTICLES.has(word)).map(stemWord).join(" ")} `;
}

function hasPhrase({ title, keywords = [] }, phrase) {
  return [title, ...keywords].some((text) => stemPhrase(text).includes(stemPhrase(phrase)));
}

// By descending score, except that a calculator never precedes its rule, and errata come last.
function orderForDisplay(topMatches, allMatches) {
  const findRuleMatches = ({ section: { rule } }) =>
    allMatches.filter(({ section: { url, anchor = "" } }) => rule === `${url}#${anchor}`);
  const matches = [...new Set(topMatches.flatMap((match) => [...findRuleMatches(match), match]))];
  const isErratum = ({ section }) => section.kind === "errata";
  return [...matches.filter((match) => !isErratum(match)), ...matches.filter(isErratum)];
}
