import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import { BannerPlugin, Compilation, DefinePlugin } from 'webpack';
import type { Configuration, RuleSetRule } from 'webpack';
import { CACHE_DIR, HOST, ROOT } from '../project';
import type { WebPackage } from '../project';
import { freshRetryPlugin } from './fresh-retry-plugin';
import type { Inspection } from './inspect';
import { describeHost, describeRemote, EXPOSED_CHUNK, manifestPlugin } from './manifest-plugin';
import { SHARES } from './shares';

export interface BuildRequest extends WebPackage, Inspection {
  mode: 'production' | 'development';
  outputDirectory: string;
  /** TypeScript transformers, for Fast Refresh. */
  transformers?: () => object;
}

/** Short enough for the host to show its panel within 10 s. */
const CHUNK_TIMEOUT_MS = 8000;

const FEDERATION = {
  dts: false,
  dev: false,
  manifest: false,
  shareStrategy: 'loaded-first',
} as const;
const SMALL_RUNTIME = { target: 'web', disableSnapshot: true } as const;

/** Has Chromium compile a script whole, in the background while it arrives, and not call by call on the main thread. */
const COMPILE_HINT = {
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  test: /\.js$/,
  // After the minifier, which drops comments.
  stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
};

function rules({ name, version, mode, transformers }: BuildRequest): RuleSetRule[] {
  const modules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    localIdentName: mode === 'production' ? 'k[hash:base64:6]' : '[local]-[hash:base64:4]',
    // Two versions of a remote are on the page together during a swap.
    localIdentHashSalt: name === HOST ? name : name + version,
  };
  return [
    {
      test: /\.tsx?$/,
      loader: require.resolve('ts-loader'),
      options: {
        transpileOnly: true,
        configFile: path.join(ROOT, 'tsconfig.base.json'),
        compilerOptions: { noEmit: false, rootDir: ROOT, sourceMap: mode === 'development' },
        // Spares ts-loader a search of the whole project for files that it won't check.
        onlyCompileBundledFiles: true,
        getCustomTransformers: transformers,
      },
    },
    {
      test: /\.css$/,
      use: [
        MiniCssExtractPlugin.loader,
        { loader: require.resolve('css-loader'), options: { modules } },
      ],
    },
    { test: /\.(svg|png)$/, type: 'asset/resource' },
    // Parts of the federation runtime `require` each other, which would bundle it a second time.
    {
      test: /@module-federation/,
      resolve: { byDependency: { commonjs: { conditionNames: ['import', '...'] } } },
    },
    // antd imports its popup engine for two kinds of tooltip that shared-ui doesn't offer: 9 kB of sign-in.
    {
      test: /antd.es.(config-provider.index|form.FormItemLabel)\.js$/,
      resolve: { alias: { '../tooltip': false } },
    },
    {
      test: /(icons.es.components.AntdIcon(Light)?|input-number.es.StepHandler)\.js$/,
      loader: require.resolve('./silent-icons-loader.cjs'),
    },
  ];
}

function hostParts(request: BuildRequest): Configuration {
  const { directory, mode } = request;
  return {
    entry: { main: path.join(directory, 'src/index.tsx') },
    output: { uniqueName: HOST },
    cache: {
      type: 'filesystem',
      name: `host-${mode}`,
      cacheDirectory: path.join(CACHE_DIR, 'webpack'),
      // Cheaper than `buildDependencies`, which would walk all of webpack and TypeScript.
      version: createHash('sha256').update(readFileSync(__filename)).digest('hex'),
    },
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION,
        name: HOST,
        experiments: { provideExternalRuntime: true, optimization: SMALL_RUNTIME },
      }),
      new DefinePlugin({ __SENTRY_DEBUG__: false }),
      manifestPlugin((compilation) => describeHost(compilation, request)),
    ],
  };
}

function remoteParts(request: BuildRequest): Configuration {
  const { name, directory, version, needs, requires, navigation, mode } = request;
  // Under a name that another version has used, that version's code would silently keep running.
  const container = `${name}_${version}`.replaceAll('-', '_');
  const fromHostOnly = { import: false, singleton: true, requiredVersion: false } as const;
  return {
    entry: {},
    output: { uniqueName: container, chunkLoadingGlobal: `${container}_chunks` },
    plugins: [
      new ModuleFederationPlugin({
        ...FEDERATION,
        name: container,
        filename: mode === 'production' ? 'entry.[contenthash:8].js' : 'entry.js',
        exposes: { '.': { import: path.join(directory, 'src/index.tsx'), name: EXPOSED_CHUNK } },
        shared: Object.fromEntries(SHARES.map((share) => [share, fromHostOnly])),
        experiments: { externalRuntime: true, optimization: SMALL_RUNTIME },
      }),
      manifestPlugin((compilation) =>
        describeRemote(compilation, { name, version, container, needs, requires, navigation }),
      ),
    ],
  };
}

/** The one webpack configuration, for the host and for every remote. */
export function webpackPreset(request: BuildRequest): Configuration {
  const { mode, name, directory, outputDirectory } = request;
  const own = name === HOST ? hostParts(request) : remoteParts(request);
  const fileName = mode === 'production' ? '[name].[contenthash:8]' : '[name]';

  return {
    ...own,
    name,
    mode,
    context: directory,
    target: ['web', 'es2022'],
    // No `eval`, which the CSP forbids.
    devtool: mode === 'development' && 'cheap-module-source-map',
    output: {
      ...own.output,
      path: outputDirectory,
      publicPath: 'auto',
      filename: `${fileName}.js`,
      chunkFilename: `${fileName}.js`,
      chunkLoadTimeout: CHUNK_TIMEOUT_MS,
    },
    // Without `es2015`, RxJS comes compiled for ES5.
    resolve: { extensions: ['.tsx', '.ts', '.js'], conditionNames: ['es2015', '...'] },
    module: { rules: rules(request) },
    optimization: {
      minimizer: [
        new TerserPlugin({
          minify: TerserPlugin.swcMinify,
          terserOptions: { compress: { passes: 3 } },
          parallel: false,
          extractComments: false,
        }),
      ],
    },
    // The limits that count are on compressed bytes, in e2e/tests/weight.spec.ts.
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      ...(own.plugins ?? []),
      freshRetryPlugin,
      mode === 'production' && new BannerPlugin(COMPILE_HINT),
      new MiniCssExtractPlugin({ filename: `${fileName}.css`, ignoreOrder: true }),
    ],
  };
}
