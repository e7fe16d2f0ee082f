const security = require("eslint-plugin-security");

module.exports = [
  // Lifts ESLint's one default ignore pattern.
  { ignores: ["!**/node_modules/"] },
  security.configs.recommended,
  { files: ["**/*.jsx"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
];
