import { operations } from '@portal/shared-contracts/operations';
import { commandsOf } from '../admin/commands';
import { helpFor, overview } from '../admin/help';
import { readInput } from '../admin/input';
import { send } from '../admin/send';
import { CommandError } from '../command-error';

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

/** Runs one of the operator's operations, and prints its result as JSON. */
export default async function admin([name, ...args]: string[]): Promise<void> {
  const commands = commandsOf(operations);
  if (!name || isHelp(name)) return console.log(overview(commands));

  const command = commands.find((known) => known.name === name);
  if (!command) throw new CommandError(`There is no command "${name}".\n\n${overview(commands)}`);
  console.log(args.some(isHelp) ? helpFor(command) : await send(command, readInput(command, args)));
}
