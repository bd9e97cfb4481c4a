import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { findContractGaps } from '@portal/shared-contracts/host';
import type { HostContract, HostManifest, RemoteManifest } from '@portal/shared-contracts/host';
import { CommandError } from '../command-error';
import { FORMAT_1_NAVIGATION } from './format-1-navigation';
import { findManifestProblems, findPathConflicts, navigationOf } from './navigation';
import { pathOf } from './pages';

export function refuseIfAny(problems: string[], heading: string, advice: string): void {
  if (problems.length === 0) return;
  const lines = problems.map((problem) => `  ${problem}`);
  throw new CommandError(
    [`Refused, and nothing has changed. ${heading}`, ...lines, advice].join('\n'),
  );
}

/** A host of format version 1 doesn't list its gates and texts, so its code is searched for the needed ones. */
async function contractOf(
  root: string,
  host: HostManifest,
  remotes: RemoteManifest[],
): Promise<HostContract> {
  if (host.contract.gates) return host.contract;
  const directory = path.join(root, pathOf(host.name, host.version));
  const scripts = (await readdir(directory)).filter((file) => file.endsWith('.js'));
  const code = (
    await Promise.all(scripts.map((file) => readFile(path.join(directory, file), 'utf8')))
  ).join();
  const needed = (kind: 'gates' | 'texts') =>
    remotes.flatMap(({ requires }) => requires?.[kind] ?? []);
  return {
    ...host.contract,
    gates: needed('gates').filter((gate) => code.includes(`${gate}:{`)),
    texts: needed('texts').filter((key) => code.includes(`"${key}"`)),
  };
}

/** Such a host also has its own list of paths, and knows nothing of stages. */
function findFormat1Gaps(remote: RemoteManifest, isStaged: boolean): string[] {
  const known = FORMAT_1_NAVIGATION[remote.name]?.paths.map(({ path }) => path) ?? [];
  const added = navigationOf(remote).paths.filter(({ path }) => !known.includes(path));
  return [...added.map(({ path }) => `the path ${path}`), ...(isStaged ? ['staged releases'] : [])];
}

/** Every live or staged remote must be sound, keep to its own paths, and run on the live host. */
export async function requireCompatible(
  root: string,
  host: HostManifest | undefined,
  live: RemoteManifest[],
  staged: RemoteManifest[],
): Promise<void> {
  const remotes = [...live, ...staged];
  refuseIfAny(
    remotes.flatMap((remote) =>
      findManifestProblems(navigationOf(remote)).map((problem) => `${remote.name}: ${problem}`),
    ),
    'A manifest is not valid:',
    "Correct the remote's src/manifest.ts.",
  );
  refuseIfAny(
    findPathConflicts(remotes),
    'Two remotes claim one path:',
    'Give each path to one of them.',
  );
  if (!host) return;

  const contract = await contractOf(root, host, remotes);
  const gapsOf = (remote: RemoteManifest): string[] => [
    ...findContractGaps(contract, remote),
    ...(host.contract.gates ? [] : findFormat1Gaps(remote, staged.includes(remote))),
  ];
  refuseIfAny(
    remotes.flatMap((remote) =>
      gapsOf(remote).map((gap) => `${remote.name} ${remote.version} needs ${gap}`),
    ),
    `Host ${host.version} lacks what a remote needs:`,
    'Release a host that provides it, or a remote that does without it, first.',
  );
}
