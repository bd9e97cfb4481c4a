import { parseArgs } from 'node:util';
import { findWebPackage, releasesDir } from '../project';
import { ReleaseStore } from '../releases/store';

export default async function rollback(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { to: { type: 'string' } },
  });
  const { name } = findWebPackage(positionals[0]);
  const state = await new ReleaseStore(releasesDir()).rollback(name, values.to);
  console.log(`${name} ${state[name]?.live} is live again, in place of ${state[name]?.previous}.`);
}
