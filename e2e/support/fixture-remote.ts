import { createHash, randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildPackage } from '@portal/tooling/build/build-package';
import type { Build } from '@portal/tooling/build/build-package';
import { ROOT } from '@portal/tooling/project';

/** The remote whose place the fixture takes. */
export const FIXTURE = 'remote-discover';

export type Edit = [file: string, from: string, to: string];

/** Changes only the lazily loaded page and its wording. */
export const asVariant = (letter: string): Edit[] => [
  ['FormPage.tsx', 'Form A', `Form ${letter}`],
  ['wording.ts', 'Wording A', `Wording ${letter}`],
];

export const THROWS_ON_MOUNT: Edit[] = [
  [
    'ListPage.tsx',
    'const { bus } = useHost();',
    "const { bus } = useHost();\nif (bus) throw new Error('Broken on purpose');",
  ],
];

/** Copies a package's source to where its imports still resolve, and edits the copy. */
export function editedSource(
  edits: Edit[],
  source = path.join(ROOT, 'e2e/fixture-remote'),
): string {
  const name = createHash('sha256')
    .update(JSON.stringify([edits, process.env.TEST_PARALLEL_INDEX]))
    .digest('hex')
    .slice(0, 12);
  const copy = path.join(source, '.cache', name);
  cpSync(path.join(source, 'src'), path.join(copy, 'src'), {
    recursive: true,
    filter: (file) => !/\.test\.tsx?$/.test(file),
  });
  for (const edit of edits) applyEdit(copy, edit);
  return copy;
}

export function applyEdit(directory: string, [file, from, to]: Edit): void {
  const target = path.join(directory, 'src', file);
  const text = readFileSync(target, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} has no "${from}"`);
  writeFileSync(target, text.replace(from, to));
}

export const buildFixture = (edits: Edit[] = []): Promise<Build> =>
  buildPackage({ name: FIXTURE, directory: editedSource(edits) });

/** The same build under a version that no browser has seen, without waiting for webpack. */
export function asNewVersion(
  build: Build,
  scratchDirectory: string,
  edit = (text: string) => text,
): Build {
  const version = randomBytes(6).toString('hex');
  const directory = path.join(scratchDirectory, 'copies', version);
  mkdirSync(directory, { recursive: true });
  for (const file of readdirSync(build.directory).filter((name) => !/\.(br|gz)$/.test(name))) {
    writeFileSync(
      path.join(directory, file),
      edit(
        readFileSync(path.join(build.directory, file), 'utf8').replaceAll(build.version, version),
      ),
    );
  }
  return { name: build.name, version, directory };
}
