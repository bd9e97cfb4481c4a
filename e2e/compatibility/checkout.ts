import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { run } from '@portal/tooling/processes';
import { step } from '@portal/tooling/progress';
import { CACHE_DIR } from '@portal/tooling/project';
import { moveIntoPlace } from '@portal/tooling/releases/files';

const CHECKOUTS = path.join(CACHE_DIR, 'released');

async function extract(commit: string, target: string): Promise<void> {
  await run('git', ['cat-file', '-e', `${commit}^{commit}`]).catch((cause: unknown) => {
    throw new Error(
      `The compatibility suite needs commit ${commit}, which this copy's git history lacks. Clone the whole repository, or in a shallow clone run: git fetch --unshallow`,
      { cause },
    );
  });
  await mkdir(CHECKOUTS, { recursive: true });
  const draft = await mkdtemp(path.join(CHECKOUTS, 'draft-'));
  const archive = path.join(draft, 'source.tar');
  await run('git', ['archive', `--output=${archive}`, commit]);
  await run('tar', ['-xf', archive, '-C', draft]);
  await rm(archive);
  await moveIntoPlace(draft, target);
}

/** Gives a folder that holds the commit, installed and built. What is there already is kept. */
export async function builtCheckoutOf(commit: string): Promise<string> {
  const checkout = path.join(CHECKOUTS, commit);
  if (!existsSync(checkout)) await extract(commit, checkout);
  await step(`Installing and building ${commit.slice(0, 7)}`, () =>
    run(process.execPath, ['tooling/run.mjs', 'build'], { cwd: checkout }),
  );
  return checkout;
}
