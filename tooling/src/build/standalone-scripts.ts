import { existsSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import type { WebPackage } from '../project';

export const EARLY_SCRIPT = 'early.js';

/** Each runs without webpack's runtime, from one file. Only the host has them. */
const SOURCES = {
  'service-worker.js': 'src/service-worker/index.ts',
  [EARLY_SCRIPT]: 'src/early.ts',
};

async function bundleScript(entry: string): Promise<string> {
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
  return outputFiles[0]?.text ?? '';
}

export async function bundleStandaloneScripts({
  directory,
}: WebPackage): Promise<{ file: string; code: string }[]> {
  const scripts = [];
  for (const [file, source] of Object.entries(SOURCES)) {
    const entry = path.join(directory, source);
    if (existsSync(entry)) scripts.push({ file, code: await bundleScript(entry) });
  }
  return scripts;
}
