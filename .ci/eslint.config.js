import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["internal/guide/web/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["internal/guide/web/static/sandbox/*.js", "internal/guide/web/static/check/checker-worker.js"],
    languageOptions: { sourceType: "script" },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["solutions/**/*.js", "examples/**/*.js"],
    languageOptions: { sourceType: "script" },
    // The judge calls this function, so nothing in the file does.
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^predictTheWinner$" }] },
  },
];
