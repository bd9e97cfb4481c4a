import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import type { PrerenderedPage } from '@portal/shared-contracts/host';
import { build, transform } from 'esbuild';
import { PurgeCSS } from 'purgecss';
import type { WebPackage } from '../project';

export const PRERENDERED_FILE = 'prerendered.json';

/** Only the remote that owns the sign-in page has one. */
export function prerenderEntryOf({ directory }: WebPackage): string | undefined {
  const entry = path.join(directory, 'src/prerender.tsx');
  return existsSync(entry) ? entry : undefined;
}

/** Runs the entry, and gives its page together with the stylesheets that it imports. */
async function runEntry(entry: string): Promise<PrerenderedPage & { imported: string }> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: 'unused',
    bundle: true,
    platform: 'node',
    // As in the browser's build, or antd and the portal would each get their own style cache.
    mainFields: ['module', 'main'],
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    tsconfigRaw: {},
    write: false,
    logLevel: 'silent',
  });
  const output = (extension: string): string =>
    outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';

  const module = { exports: {} as { default: () => Promise<PrerenderedPage> } };
  // antd's theme asks whether the visitor prefers less motion.
  const globals = { module, require: createRequire(entry), matchMedia: () => ({ matches: false }) };
  Reflect.apply(compileFunction(output('.js'), Object.keys(globals)), {}, Object.values(globals));
  return { ...(await module.exports.default()), imported: output('.css') };
}

/** The page, with only the styles that it uses. antd's alone would weigh more than all the rest. */
export async function prerenderPage(entry: string): Promise<PrerenderedPage> {
  const { html, css, imported } = await runEntry(entry);
  async function usedOf(styles: string): Promise<string> {
    const [purged] = await new PurgeCSS().purge({
      content: Object.values(html).map((raw) => ({ raw, extension: 'html' })),
      css: [{ raw: styles + imported }],
      safelist: ['body', 'dialog'],
      keyframes: true,
      variables: true,
    });
    return (await transform(purged?.css ?? '', { loader: 'css', minify: true })).code;
  }
  return {
    html,
    css: {
      system: await usedOf(css.system),
      light: await usedOf(css.light),
      dark: await usedOf(css.dark),
    },
  };
}
