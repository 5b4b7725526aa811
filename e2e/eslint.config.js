import js from "@eslint/js";
import globals from "globals";

const parsesHTML = "/^(innerHTML|outerHTML|srcdoc|insertAdjacentHTML|setHTMLUnsafe|createContextualFragment|DOMParser)$/";

// Paths are from the repository's root, where "npm run lint" runs ESLint so that it can reach the pages.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["e2e/**"], languageOptions: { globals: globals.node } },
  {
    files: ["plugins/*/pages/**", "host/internal/report/page/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": ["error", { selector: `Identifier[name=${parsesHTML}]`, message: "Agents' text must stay text: use el()." }],
      "no-restricted-globals": ["error", "localStorage", "sessionStorage", "indexedDB"],
    },
  },
];
