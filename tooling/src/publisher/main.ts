// The program of a publisher's image. It does what `release --if-changed` does, with a finished build.
import path from 'node:path';
import type { Build } from '../build/build-package';
import { CommandError } from '../command-error';
import { releasesDir } from '../project';
import { readJson } from '../releases/files';
import { requireOperations } from '../releases/gateway-checks';
import { isNewSource } from '../releases/state';
import { ReleaseStore } from '../releases/store';

async function publish(): Promise<void> {
  const directory = path.join(__dirname, 'build');
  const { name, version } = await readJson<Build>(path.join(directory, 'manifest.json'));
  const build = { name, version, directory };
  const store = new ReleaseStore(releasesDir());

  if (isNewSource((await store.state())[name], version)) await requireOperations(build);
  const live = (await store.sync([build]))[name]?.live;
  console.log(
    live === version
      ? `${name} ${version} is live.`
      : `${name} stays at ${live}. To publish ${version}: docker compose run --rm npm run release -- ${name}`,
  );
}

publish().catch((error: unknown) => {
  console.error(error instanceof CommandError ? error.message : error);
  process.exit(1);
});
