// antd names its icons ("close-circle") and a number field's arrows ("Increase Value") in English,
// whatever the locale, and has no setting for it. The control around each has a name of its own,
// so they are hidden from screen readers, unless an icon was given a label.
/** @type {[label: string, replacement: string][]} */
const REPLACEMENTS = [
  ['"aria-label": icon.name', '"aria-hidden": !restProps["aria-label"]'],
  [`"aria-label": isUpAction ? 'Increase Value' : 'Decrease Value'`, '"aria-hidden": true'],
];

/** @type {import('webpack').LoaderDefinitionFunction} */
module.exports = function silentIconsLoader(source) {
  const replacement = REPLACEMENTS.find(([label]) => source.includes(label));
  if (!replacement) throw new Error(`${this.resourcePath} no longer has the label to replace.`);
  return source.replace(...replacement);
};
