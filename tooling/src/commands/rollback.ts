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
  const store = new ReleaseStore(releasesDir());
  const before = (await store.state())[name];
  const live = (await store.rollback(name, values.to))[name]?.live;

  if (live === before?.live && !before?.stage)
    return console.log(`${name} ${live} is already live, so nothing changed.`);
  if (before?.stage) console.log(`The stage of ${name} ${before.stage.version} has ended.`);
  if (live !== before?.live)
    console.log(`${name} ${live} is live again, in place of ${before?.live}.`);
  console.log(`It stays at ${live} until someone runs: npm run release -- ${name}`);
}
