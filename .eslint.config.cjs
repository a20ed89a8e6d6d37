// CommonJS, so that the packages of `./dev tools` are found through NODE_PATH.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["engine/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "docs/**"],
    languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } },
  },
];
