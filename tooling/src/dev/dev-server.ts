import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import refreshTransformer from 'react-refresh-typescript';
import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { inspect } from '../build/inspect';
import { webpackPreset } from '../build/webpack-preset';
import { freePort } from '../free-port';
import { CACHE_DIR, HOST } from '../project';
import type { WebPackage } from '../project';
import { pathOf } from '../releases/pages';

export const DEV_VERSION = 'dev';

export interface DevServer {
  name: string;
  /** The path that it serves, which the portal's own server passes on to `url`. */
  base: string;
  url: string;
}

/** Resolves once the package has compiled for the first time. */
export async function startDevServer(webPackage: WebPackage): Promise<DevServer> {
  const { name } = webPackage;
  const base = `${pathOf(name, DEV_VERSION)}/`;
  const config = webpackPreset({
    ...webPackage,
    ...(await inspect(webPackage)),
    version: DEV_VERSION,
    mode: 'development',
    outputDirectory: CACHE_DIR,
    transformers: () => ({ before: [refreshTransformer()] }),
  });
  const compiler = webpack({ ...config, infrastructureLogging: { level: 'warn' } });
  if (name === HOST)
    new webpack.EntryPlugin(__dirname, require.resolve('./renderer-hook.ts'), {
      name: undefined,
    }).apply(compiler);
  new ReactRefreshPlugin({ overlay: false }).apply(compiler);
  const compiled = new Promise((resolve) => compiler.hooks.done.tap('first build', resolve));

  const port = await freePort();
  const socketPath = `${base}ws`;
  await new WebpackDevServer(
    {
      host: '127.0.0.1',
      port,
      hot: true,
      setupExitSignals: false,
      static: { directory: `${webPackage.directory}/public`, publicPath: base, watch: false },
      devMiddleware: { publicPath: base },
      webSocketServer: { type: 'ws', options: { path: socketPath } },
      // The zeros stand for the page's own host and port.
      client: {
        webSocketURL: `auto://0.0.0.0:0${socketPath}`,
        logging: 'warn',
        overlay: { errors: true, warnings: false, runtimeErrors: false },
      },
    },
    compiler,
  ).start();
  await compiled;
  return { name, base, url: `http://127.0.0.1:${port}` };
}
