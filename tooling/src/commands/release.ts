import { parseArgs } from 'node:util';
import type { StageAudience } from '@portal/shared-contracts/host';
import { buildPackage } from '../build/build-package';
import type { Build } from '../build/build-package';
import { CommandError } from '../command-error';
import { findWebPackage, releasesDir } from '../project';
import { describeAudience, parseAudience } from '../releases/audience';
import { readStageResults, requireOperations } from '../releases/gateway-checks';
import { ReleaseStore } from '../releases/store';
import { syncSources } from '../releases/sync-sources';

async function stage(store: ReleaseStore, build: Build, audience: StageAudience): Promise<void> {
  const { name, version } = build;
  const state = (await store.stage(build, audience))[name];
  console.log(
    `${name} ${version} is staged for ${describeAudience(audience)}; the others keep ${state?.live}.`,
  );
  console.log(
    `Follow it with npm run releases, and give it to all with npm run promote -- ${name}`,
  );

  const known = await readStageResults();
  if (known && !known.some(({ id }) => id === state?.stage?.id))
    console.log(
      `The gateway doesn't read ${store.root}, so no dealer gets this stage. Set its RELEASES_DIR.`,
    );
}

export default async function release(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      from: { type: 'string' },
      stage: { type: 'string' },
      'if-changed': { type: 'boolean' },
    },
  });
  const webPackage = findWebPackage(positionals[0], values.from);
  const audience = values.stage === undefined ? undefined : parseAudience(values.stage);
  if (audience && values['if-changed'])
    throw new CommandError('Give --stage or --if-changed, not both.');
  if (positionals.length > 1)
    throw new CommandError('Name one package. Separate the TPP numbers of --stage with commas.');
  const { name } = webPackage;
  const store = new ReleaseStore(releasesDir());
  const before = (await store.state())[name]?.live;

  if (values['if-changed']) {
    for (const difference of await syncSources(store, [webPackage], requireOperations))
      console.log(difference);
  } else {
    const build = await buildPackage(webPackage);
    await requireOperations(build);
    if (audience) return stage(store, build, audience);
    await store.release(build);
  }

  const live = (await store.state())[name]?.live;
  console.log(
    live === before
      ? `${name} stays at ${live}.`
      : `${name} ${live} is live${before ? `, in place of ${before}` : ''}.`,
  );
}
