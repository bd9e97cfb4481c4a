// Node can require an ES module and jest can't, so an ESM-only library gets a CommonJS copy.
const { execFileSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync } = require('node:fs');
const path = require('node:path');

const COPIES = path.join(__dirname, '../../node_modules/.cache/commonjs');
const moduleScopes = new Map();

function isModuleScope(directory) {
  if (!moduleScopes.has(directory)) {
    const manifest = path.join(directory, 'package.json');
    moduleScopes.set(
      directory,
      existsSync(manifest)
        ? JSON.parse(readFileSync(manifest, 'utf8')).type === 'module'
        : isModuleScope(path.dirname(directory)),
    );
  }
  return moduleScopes.get(directory);
}

function commonJsCopy(file) {
  const copy = path.join(COPIES, `${createHash('sha256').update(file).digest('hex')}.cjs`);
  if (!existsSync(copy)) {
    mkdirSync(COPIES, { recursive: true });
    const draft = `${copy}.${process.pid}`;
    execFileSync(process.execPath, [require.resolve('./copy-as-commonjs.cjs'), file, draft]);
    renameSync(draft, copy);
  }
  return copy;
}

module.exports = (request, options) => {
  const file = options.defaultResolver(request, options);
  const isLibrary = file.includes(`${path.sep}node_modules${path.sep}`);
  const isModule =
    file.endsWith('.mjs') || (file.endsWith('.js') && isModuleScope(path.dirname(file)));
  return isLibrary && isModule && !options.conditions?.includes('import')
    ? commonJsCopy(file)
    : file;
};
