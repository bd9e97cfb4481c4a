import path from 'node:path';
import { dependencies } from '../../gateway/package.json';
import { buildAgent } from './build-agent';
import { bundle } from './bundle';
import { ROOT } from './project';

const GATEWAY = path.join(ROOT, 'gateway');
export const GATEWAY_BUNDLE = path.join(GATEWAY, 'dist/main.cjs');

/**
 * The program that the gateway starts to read an upload.
 * It starts for every preview, so its libraries are bundled too: one file loads faster than hundreds.
 */
export const buildImportReader = (): Promise<void> =>
  bundle({
    entryPoints: [path.join(GATEWAY, 'src/modules/fleet/imports/reader/main.ts')],
    outfile: path.join(GATEWAY, 'dist/import-reader.cjs'),
  });

/** Drizzle's own CommonJS build reaches each import through a getter, which slows every query. */
const isBundled = (name: string): boolean => name.startsWith('@portal/') || name === 'drizzle-orm';

/** Bundles the gateway, and the agent that it serves. Its other libraries stay in node_modules. */
export async function buildGateway(): Promise<void> {
  await Promise.all([buildAgent(), buildImportReader()]);
  await bundle({
    entryPoints: [path.join(GATEWAY, 'src/main.ts')],
    outfile: GATEWAY_BUNDLE,
    sourcemap: true,
    external: Object.keys(dependencies).filter((name) => !isBundled(name)),
  });
}
