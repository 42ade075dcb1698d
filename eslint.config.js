import js from "@eslint/js";
import * as importX from "eslint-plugin-import-x";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Each folder, and the folders that it may import from. None names a later one, so there can be no cycle. */
const LAYERS = {
  core: [],
  rulebooks: ["core"],
  engine: ["core"],
  app: ["core", "engine"],
  foundry: ["core", "rulebooks", "engine", "app"],
  systems: ["core", "rulebooks", "engine", "foundry"],
  ui: ["core", "rulebooks", "engine", "app", "foundry"],
  degrees: ["core", "rulebooks", "engine", "foundry", "ui"],
};

function layer([name, allowed]) {
  const forbidden = [...Object.keys(LAYERS), "test"].filter((other) => other !== name && !allowed.includes(other));
  const regex = `^(\\.\\./)+((${forbidden.join("|")})/|(api|main)\\.ts$)`;
  const message = `src/${name} may import only from: ${[name, ...allowed].join(", ")}.`;
  return {
    files: [`src/${name}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

const MODULE_LEVEL = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";
const NO_STATE = "No module-level variable may change. Keep state in the Runner, a window or `Caches`.";

const RESTRICTED_SYNTAX = [
  {
    selector: "CallExpression[callee.object.name='Hooks'][callee.property.name=/^(on|once|off)$/]",
    message: "Subscribe with `listen`.",
  },
  { selector: "TSAsExpression > TSNeverKeyword", message: "`as never` hides a wrong type. Name the real one." },
  { selector: `${MODULE_LEVEL}[kind!='const']`, message: NO_STATE },
];

/** An empty collection is there only to be filled later. */
const EMPTY =
  ":matches(NewExpression[arguments.length=0], ArrayExpression[elements.length=0], ObjectExpression[properties.length=0])";

const DIRECT_WRITE =
  "CallExpression:matches([callee.object.name=/Flag$/][callee.property.name='write'], [callee.name=/^(setSetting|write(To|Environment|Motion|ProfileField|Rulebook.*))$/])";

export default tseslint.config(
  { ignores: ["dist", "release", "test-results"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strict],
    plugins: { "import-x": importX },
    settings: { "import-x/extensions": [".ts"], "import-x/resolver-next": [importX.createNodeResolver()] },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "no-restricted-syntax": ["error", ...RESTRICTED_SYNTAX],
      eqeqeq: ["error", "always", { null: "ignore" }],
    },
  },
  ...Object.entries(LAYERS).map(layer),
  {
    files: ["src/ui/**", "src/degrees/{panel,dialogs}.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...RESTRICTED_SYNTAX,
        { selector: `${MODULE_LEVEL} > VariableDeclarator > ${EMPTY}`, message: NO_STATE },
        { selector: DIRECT_WRITE, message: "A window writes nothing itself. Send a command that names what changed." },
      ],
    },
  },
  {
    files: ["src/{core,rulebooks,engine,app}/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "Time comes in through a port." }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Dice are passed in." }],
    },
  },
  {
    files: ["*.{js,ts}", "scripts/**", "test/**"],
    languageOptions: { parser: tseslint.parser, globals: { ...globals.node, ...globals.browser } },
    rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }] },
  },
  {
    // Code that runs on a client of the practice table sees Foundry's globals.
    files: ["test/**"],
    languageOptions: {
      globals: Object.fromEntries(
        `ActiveEffect Actor ChatMessage Combat Combatant CONFIG CONST Handlebars Hooks Item Macro PIXI RegionDocument Roll
         Scene TokenDocument User _del _replace canvas dnd5e foundry fromUuid fromUuidSync game ui`
          .split(/\s+/)
          .map((name) => [name, "readonly"]),
      ),
    },
  },
);
