import { existsSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import type { WebPackage } from '../project';

/** One script with no chunks, which is how a browser wants it. Only the host has one. */
export async function bundleServiceWorker({ directory }: WebPackage): Promise<string | undefined> {
  const entry = path.join(directory, 'src/service-worker/index.ts');
  if (!existsSync(entry)) return undefined;
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2022',
    define: { 'process.env.NODE_ENV': '"production"' },
    tsconfigRaw: {},
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0]?.text;
}
