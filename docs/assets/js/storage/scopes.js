// A scope is the URL path of one copy of Salvo: a site's root directory, or the single file itself.
// Sites on one host have separate storage. All single files share theirs, so renaming loses nothing.
const SINGLE_FILE_NAMESPACE = "single-file";

export const getNamespace = (scope) => (scope.endsWith("/") ? scope : SINGLE_FILE_NAMESPACE);

// Version 1 named its databases and localStorage keys `salvo <scope> <suffix>`. Returns those of
// `names` that end in `suffix` and share the namespace of `scope`, with the name for `scope` first.
export function filterLegacyNames(names, scope, suffix) {
  const ownName = `salvo ${scope} ${suffix}`;
  const isShared = (name) => {
    const [, otherScope, otherSuffix] = /^salvo (\/\S*) (.*)$/.exec(name) ?? [];
    return otherSuffix === suffix && getNamespace(otherScope) === getNamespace(scope);
  };
  return names.filter(isShared).sort((a, b) => (b === ownName) - (a === ownName) || a.localeCompare(b));
}
