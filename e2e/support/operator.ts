import { run } from '@portal/tooling/processes';

/** Runs `npm run admin` against the shared portal, and returns what it printed. */
export async function admin(
  command: string,
  flags: Record<string, string> = {},
): Promise<Record<string, string>> {
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const env = { DATA_DIR: process.env.PORTAL_DATA_DIR, GATEWAY_URL: '', PLATFORM_TOKEN: '' };
  const output = await run(process.execPath, ['tooling/run.mjs', 'admin', command, ...args], {
    env,
  });
  return JSON.parse(output) as Record<string, string>;
}
