import path from 'node:path';
import { StartupError } from '@portal/gateway/startup-error';
import { CommandError } from './command-error';

const [name = '', ...args] = process.argv.slice(2);

async function main(): Promise<void> {
  // Required by name, so that a command loads only what it uses.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const command = require(path.join(__dirname, 'commands', name)) as {
    default: (args: string[]) => Promise<void> | void;
  };
  await command.default(args);
}

main().catch((error: NodeJS.ErrnoException) => {
  const isExplained =
    error instanceof CommandError ||
    error instanceof StartupError ||
    error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(isExplained ? `\n${error.message}` : error);
  process.exit(1);
});
