import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findContractGaps } from '@portal/shared-contracts/host';
import { findWebPackage, ROOT } from '../project';
import { inspect } from './inspect';
import { providedExports } from './shares';

let scratch, copy;
beforeEach(() => {
  scratch = mkdtempSync(path.join(tmpdir(), 'inspect with spaces-'));
  copy = { name: 'remote-alerts', directory: path.join(scratch, 'remote') };
  cpSync(path.join(ROOT, 'remote-alerts/src'), path.join(copy.directory, 'src'), {
    recursive: true,
  });
  for (const part of ['src', 'package.json'])
    cpSync(path.join(ROOT, 'shared-contracts', part), path.join(scratch, 'contracts', part), {
      recursive: true,
    });

  mkdirSync(path.join(scratch, 'node_modules/@portal'), { recursive: true });
  symlinkSync(
    path.join(scratch, 'contracts'),
    path.join(scratch, 'node_modules/@portal/shared-contracts'),
  );
});
afterEach(() => rmSync(scratch, { recursive: true }));

async function changesVersion(edit) {
  const before = await inspect(copy);
  edit();
  return (await inspect(copy)).version !== before.version;
}

it('gives the same version in another folder', async () => {
  expect((await inspect(copy)).version).toBe(
    (await inspect(findWebPackage('remote-alerts'))).version,
  );
});

it("changes the version for the package's source and the shared code that it uses, and for nothing else", async () => {
  const append = (file, text) => () => appendFileSync(path.join(scratch, file), text);
  expect(await changesVersion(append('remote/src/routes.tsx', '// a comment'))).toBe(true);
  expect(
    await changesVersion(
      append('contracts/src/alerts/labels.ts', "ALERT_TYPE_LABELS.other = 'x';"),
    ),
  ).toBe(true);
  expect(
    await changesVersion(append('contracts/src/rules/constants.ts', 'export const UNUSED = 1;')),
  ).toBe(false);
  expect(
    await changesVersion(() =>
      writeFileSync(path.join(copy.directory, 'src/new.test.tsx'), 'it()'),
    ),
  ).toBe(false);
});

it('records the shared exports that a remote needs, all of which the host provides', async () => {
  const { needs } = await inspect(copy);
  expect(needs).toMatchObject({
    '@portal/shared-ui/list': expect.arrayContaining(['DataList']),
    '@portal/shared-ui/core': expect.arrayContaining(['createRemote']),
  });
  expect(
    findContractGaps(
      { interface: '1.0.0', provides: await providedExports() },
      { contract: '^1.0.0', needs },
    ),
  ).toEqual([]);
});
