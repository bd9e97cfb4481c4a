import { readConfig, StartupError } from './platform';
import { serve } from './server';

/** The one place where the gateway and its demo meet. Outside demo mode, no demo code is loaded. */
async function main(): Promise<void> {
  const config = readConfig(process.env);
  const demo = config.demo ? await import('./demo/additions') : undefined;
  await serve(config, demo?.demoAdditions);
}

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
