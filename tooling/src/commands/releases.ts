import { printTable } from '../print-table';
import { findWebPackage, releasesDir } from '../project';
import { describeAudience } from '../releases/audience';
import { readStageResults } from '../releases/gateway-checks';
import { isPinned } from '../releases/state';
import type { PackageState } from '../releases/state';
import { ReleaseStore } from '../releases/store';

async function printStages(packages: [string, PackageState][]): Promise<void> {
  const stages = packages.flatMap(([name, { stage }]) => (stage ? { name, ...stage } : []));
  const results = stages.length > 0 ? await readStageResults() : undefined;

  for (const stage of stages) {
    const result = results?.find(({ id }) => id === stage.id);
    console.log(
      `\n${stage.name} ${stage.version} is staged for ${describeAudience(stage)}, since ${stage.since}.`,
    );
    if (!result) {
      console.log('No gateway could be asked for its counts.');
      continue;
    }
    if (result.halted_at)
      console.log(`It was halted at ${result.halted_at}, and no dealer gets it.`);
    const rows = (['staged', 'live'] as const).map((role) => {
      const { version, loaded, mounted, failed } = result[role];
      return [role, version, loaded, mounted, loaded - failed, failed].map(String);
    });
    printTable([['Dealers', 'Version', 'Loaded', 'Mounted', 'No failure', 'Failed'], ...rows]);
    for (const error of result.errors) console.log(`  ${JSON.stringify(error)}`);
  }
}

/** Lists what is live or, given a package, every version of it that is kept. */
export default async function releases([name]: string[]): Promise<void> {
  const state = await new ReleaseStore(releasesDir()).state();
  const packages = Object.entries(state).filter(
    ([known]) => !name || known === findWebPackage(name).name,
  );
  if (packages.length === 0) return console.log(`Nothing has been released to ${releasesDir()}.`);

  if (name) {
    const rows = packages.flatMap(([, { live, previous, history }]) =>
      history.map(({ version, at }) => [
        version,
        at,
        version === live ? 'live' : version === previous ? 'previous' : '',
      ]),
    );
    printTable([['Version', 'Went live', ''], ...rows]);
  } else {
    printTable([
      ['Package', 'Live', 'Since', 'Previous', ''],
      ...packages.map(([known, state]) => [
        known,
        state.live,
        state.history[0]?.at ?? '',
        state.previous ?? '-',
        isPinned(state) ? 'pinned by a rollback' : '',
      ]),
    ]);
  }
  await printStages(packages);
}
