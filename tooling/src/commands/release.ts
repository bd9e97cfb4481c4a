import { parseArgs } from 'node:util';
import { buildPackage } from '../build/build-package';
import { findWebPackage, releasesDir } from '../project';
import { ReleaseStore } from '../releases/store';
import { syncSources } from '../releases/sync-sources';

export default async function release(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { from: { type: 'string' }, 'if-changed': { type: 'boolean' } },
  });
  const webPackage = findWebPackage(positionals[0], values.from);
  const { name } = webPackage;
  const store = new ReleaseStore(releasesDir());
  const before = (await store.state())[name]?.live;

  if (values['if-changed'])
    (await syncSources(store, [webPackage])).forEach((difference) => console.log(difference));
  else await store.release(await buildPackage(webPackage));

  const live = (await store.state())[name]?.live;
  console.log(
    live === before
      ? `${name} stays at ${live}.`
      : `${name} ${live} is live${before ? `, in place of ${before}` : ''}.`,
  );
}
