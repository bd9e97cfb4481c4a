import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { SharedExports } from '@portal/shared-contracts/host';
import messages from '@portal/shared-contracts/messages/en-US';
import { build } from 'esbuild';
import { ROOT } from '../project';
import { evaluateData } from './evaluate';

const UI_SOURCE = path.join(ROOT, 'shared-ui/src');
const REACT_SHARES = ['react', 'react/jsx-runtime'];
const NOT_TIERS = ['prerender', 'testing'];

/** Each other folder of shared-ui is a tier. `host/src/remotes/shares.ts` provides them at run time. */
export const TIERS = readdirSync(UI_SOURCE, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !NOT_TIERS.includes(entry.name))
  .map((entry) => entry.name);

export const shareOfTier = (tier: string): string => `@portal/shared-ui/${tier}`;

export const SHARES = [...REACT_SHARES, ...TIERS.map(shareOfTier)];

/** The keys of the wording that the host gives every remote. */
export async function sharedTexts(): Promise<string[]> {
  const ui = await evaluateData<object>(path.join(UI_SOURCE, 'core/locales/en-US.ts'));
  return Object.keys({ ...messages, ...ui }).filter((key) => !key.endsWith('_one'));
}

export async function providedExports(): Promise<SharedExports> {
  const { metafile } = await build({
    entryPoints: Object.fromEntries(
      TIERS.map((tier) => [tier, path.join(UI_SOURCE, tier, 'index.ts')]),
    ),
    outdir: 'unused',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const fromHost = createRequire(path.join(ROOT, 'host/package.json'));
  return Object.fromEntries([
    ...REACT_SHARES.map((name) => [name, ['default', ...Object.keys(fromHost(name) as object)]]),
    ...Object.entries(metafile.outputs).map(([file, { exports }]) => [
      shareOfTier(path.basename(file, '.js')),
      exports,
    ]),
  ]) as SharedExports;
}
