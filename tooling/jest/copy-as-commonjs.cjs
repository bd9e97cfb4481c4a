// A process of its own, because a resolver can't wait and esbuild's plugins are asynchronous.
const { readFile } = require('node:fs/promises');
const { pathToFileURL } = require('node:url');
const { build } = require('esbuild');

/** A library finds its data files by its own address. */
const keepAddresses = {
  name: 'keep-addresses',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.m?js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        `'${pathToFileURL(path)}'`,
      ),
    })),
};

const [file, outfile] = process.argv.slice(2);
build({
  entryPoints: [file],
  outfile,
  bundle: true,
  format: 'cjs',
  platform: 'node',
  logLevel: 'error',
  plugins: [keepAddresses],
});
