import { parseArgs } from 'node:util';
import { CommandError } from '../command-error';
import { findWebPackage, releasesDir } from '../project';
import { readStageResults } from '../releases/gateway-checks';
import { ReleaseStore } from '../releases/store';

/** Gives a staged version to every dealer. The package's name is needed only if several are staged. */
export default async function promote(args: string[]): Promise<void> {
  const [given] = parseArgs({ args, allowPositionals: true }).positionals;
  const store = new ReleaseStore(releasesDir());
  const state = await store.state();
  const staged = Object.keys(state).filter((name) => state[name]?.stage);
  if (!given && staged.length > 1)
    throw new CommandError(`Name the package to promote: ${staged.join(', ')}.`);

  const name = given ? findWebPackage(given).name : (staged[0] ?? '');
  const { stage, live } = state[name] ?? {};
  if (!stage)
    throw new CommandError(`${given ?? 'No package'} has ${given ? 'no' : 'a'} staged version.`);

  const results = await readStageResults();
  if (!results) console.log('No gateway could be asked whether this stage was halted.');
  if (results?.find(({ id }) => id === stage.id)?.halted_at)
    throw new CommandError(
      `${name} ${stage.version} was halted, so it isn't promoted. npm run releases shows its errors.`,
    );
  await store.promote(name, stage.id);
  console.log(`${name} ${stage.version} is live for every dealer, in place of ${live}.`);
}
