// Checks style sheets against the `browserslist` in package.json. Biome does all other linting.
// Each plugin finds features that the other misses. The page works without those listed here.
//
// Both miss some values, such as `light-dark()`, `round()` and alternative text in `content`.

const byMdn = [
  "at-rules.page", // the printer's own margins are used
  "properties.-webkit-tap-highlight-color", // there is no highlight to hide
  "properties.color-scheme.only_light", // supported, but missing from the plugin's table
  "properties.content-visibility", // it only undoes what the browser itself has set
  "properties.forced-color-adjust", // there are no forced colours
  "properties.text-size-adjust", // only phones enlarge text
  "properties.text-wrap", // lines are less even
  "properties.zoom", // the table's side columns keep their size on a large screen
  "selectors.details-content", // a folded post is then read by textContent
];

const byCanIUse = [
  "css-content-visibility", // it only undoes what the browser itself has set
  "css-has", // left to the other plugin, which allows it under @supports
  "css-paged-media", // the printer's own margins are used
  "css-touch-action", // Safari has it wherever there is a touch screen
  "css-zoom", // the table's side columns keep their size on a large screen
  "extended-system-fonts", // the next font is used
];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: byMdn, partialImplementation: true } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: byCanIUse, ignorePartialSupport: true },
    ],
  },
};
