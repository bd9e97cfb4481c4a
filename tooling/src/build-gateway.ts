import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { dependencies } from '../../gateway/package.json';
import { ROOT } from './project';

const GATEWAY = path.join(ROOT, 'gateway');
export const GATEWAY_BUNDLE = path.join(GATEWAY, 'dist/main.cjs');

/** Bundles the gateway with shared-contracts. Its libraries stay in node_modules. */
export async function buildGateway(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [path.join(GATEWAY, 'src/main.ts')],
    outfile: GATEWAY_BUNDLE,
    bundle: true,
    platform: 'node',
    target: 'node20',
    sourcemap: true,
    write: false,
    external: Object.keys(dependencies).filter((name) => !name.startsWith('@portal/')),
  });
  await mkdir(path.dirname(GATEWAY_BUNDLE), { recursive: true });
  for (const { path: file, contents } of outputFiles) {
    // Renamed into place, since another portal may be starting from the same file.
    await writeFile(`${file}.${process.pid}`, contents);
    await rename(`${file}.${process.pid}`, file);
  }
}
