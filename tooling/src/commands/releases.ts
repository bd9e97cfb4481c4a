import { printTable } from '../print-table';
import { findWebPackage, releasesDir } from '../project';
import { ReleaseStore } from '../releases/store';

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
      ['Package', 'Live', 'Since', 'Previous'],
      ...packages.map(([known, { live, previous = '-', history }]) => [
        known,
        live,
        history[0]?.at ?? '',
        previous,
      ]),
    ]);
  }
}
