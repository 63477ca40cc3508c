import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "site/", ".cache/"] },
  js.configs.recommended,
  { files: ["docs/assets/js/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["benchmark/*.js", "tests/browser/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
