import path from 'node:path';
import { bundle } from './bundle';
import { ROOT } from './project';

const AGENT = path.join(ROOT, 'site-agent');
export const AGENT_BUNDLE = path.join(AGENT, 'dist/site-agent.mjs');

/** Bundles the site agent and all its libraries into the one file that the gateway serves. */
export function buildAgent(): Promise<void> {
  return bundle({
    absWorkingDir: AGENT,
    entryPoints: ['src/main.ts'],
    outfile: AGENT_BUNDLE,
    format: 'esm',
    // Its CommonJS libraries expect `__filename` and `require`.
    define: { __filename: 'import.meta.filename' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
}
