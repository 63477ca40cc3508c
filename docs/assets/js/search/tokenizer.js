// Tokenizes queries and page text into the same normalized terms.
const DICE_PATTERN = String.raw`\d*d\d+(?:x\d+)?(?![\p{L}\d])`;
const SIGNED_NUMBER_PATTERN = String.raw`(?<![\p{L}\d])[+-]\d+(?![\p{L}\d])`;
const COMPOUND_PATTERN = String.raw`[\p{L}\d]+(?:[-.&'(][\p{L}\d]+)*`;
const WORD_REGEXP = new RegExp(`${DICE_PATTERN}|${SIGNED_NUMBER_PATTERN}|${COMPOUND_PATTERN}`, "gu");
const PART_REGEXP = new RegExp(String.raw`${DICE_PATTERN}|\p{L}+|\d+(?:\.\d+)?`, "gu");

function normalizeText(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[−–]/g, "-")
    .replace(/['’]s\b/g, "")
    .replaceAll("’", "'")
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/(d\d+)\s*[x×*]\s*(?=\d)/g, "$1x");
}

// A word with punctuation yields both a compound and its parts: x-ray is xray, or x and ray.
export function tokenizeText(text) {
  return (normalizeText(text).match(WORD_REGEXP) ?? []).map((word) => ({
    compound: word.replace(/(?<=\p{L})[-.&'(]|[-.&'(](?=\p{L})/gu, ""),
    parts: word.match(PART_REGEXP),
  }));
}

export function stemWord(word) {
  if (/\d/.test(word)) return word;
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=...)(ing|(?<!e)ed)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(.)\1$/, "$1");
}

// Returns the index terms of `text`: each compound and part, with and without stemming.
export function extractTerms(text) {
  return tokenizeText(text).flatMap(({ compound, parts }) => {
    const forms = [compound, ...parts, compound.replace(/(?<=d\d+)x\d+$/, "")];
    return [...new Set([...forms, ...forms.map(stemWord)])];
  });
}
