/** From the lowest to the highest. A module imports only those before it. */
const MODULES = [
  'identity',
  'integrations',
  'customers',
  'fleet',
  'monitoring',
  'service',
  'payments',
  'licensing',
  'revenue',
  'partners',
  'views',
];

const SOURCE = '^gateway/src/';
const PLATFORM = `${SOURCE}platform/`;
const ANY_MODULE = `${SOURCE}(platform|modules/[^/]+)/`;
const DOOR = `${ANY_MODULE}index[.]ts$`;
const TESTS = '[.]test[.]tsx?$';
const NOT_PRODUCTION = [`${SOURCE}(demo|simulator|testing|faults)/`, TESTS];

const folderOf = (module) => `${SOURCE}modules/${module}/`;
const rule = (name, comment, from, to) => ({ name, comment, from, to, severity: 'error' });

module.exports = {
  forbidden: [
    rule('no-circles', 'Move what both files need into a third.', {}, { circular: true }),
    ...[PLATFORM, ...MODULES.map(folderOf)].map((path, rank, paths) =>
      rule(
        'only-downward',
        'Use an event, a registry or a hook of platform/extension.ts, or move the query to views.',
        { path, pathNot: TESTS },
        { path: SOURCE, pathNot: paths.slice(0, rank + 1) },
      ),
    ),
    rule(
      'known-modules',
      'Give the module its place in MODULES.',
      {},
      { path: `${SOURCE}modules/`, pathNot: MODULES.map(folderOf) },
    ),
    rule(
      'only-through-the-index',
      "Export it from the module's index.ts, and import it from there.",
      { path: ANY_MODULE, pathNot: TESTS },
      { path: ANY_MODULE, pathNot: [DOOR, `${SOURCE}$1/`] },
    ),
    rule(
      'only-through-the-index',
      "Export it from the module's index.ts, and import it from there.",
      { path: `${SOURCE}[^/]+$`, pathNot: TESTS },
      { path: ANY_MODULE, pathNot: DOOR },
    ),
    rule(
      'production-stands-alone',
      'Demo data, the simulator and test helpers use the server, and not the other way round.',
      { path: `${SOURCE}server[.]ts$` },
      { path: NOT_PRODUCTION, reachable: true },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    includeOnly: '^[^/]+/src/',
    enhancedResolveOptions: { exportsFields: ['exports'], extensions: ['.ts', '.tsx'] },
  },
};
