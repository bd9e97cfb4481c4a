import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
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
  for (const library of ['lucide-react', 'react'])
    symlinkSync(
      path.join(ROOT, 'remote-alerts/node_modules', library),
      path.join(scratch, 'node_modules', library),
    );
  symlinkSync(
    path.join(scratch, 'contracts'),
    path.join(scratch, 'node_modules/@portal/shared-contracts'),
  );
});
afterEach(() => rmSync(scratch, { recursive: true }));

const append = (file, text) => () => appendFileSync(path.join(scratch, file), text);
const replace = (file, from, to) => () => {
  const target = path.join(scratch, file);
  writeFileSync(target, readFileSync(target, 'utf8').replace(from, to));
};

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
  expect(await changesVersion(append('remote/src/routes.tsx', 'routes.reverse();'))).toBe(true);
  expect(await changesVersion(append('remote/src/routes.tsx', '// a comment'))).toBe(false);
  expect(await changesVersion(replace('remote/src/manifest.ts', 'order: 60', 'order: 61'))).toBe(
    true,
  );
  const addLink = (domain) =>
    replace(
      `contracts/src/routes/links/${domain}-links.ts`,
      'Links = {',
      "Links = { added: () => '/x',",
    );
  expect(await changesVersion(addLink('revenue'))).toBe(false);
  expect(await changesVersion(addLink('alert'))).toBe(true);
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

it('changes the version for what a prerendered page is made of', async () => {
  append('remote/src/prerender.tsx', "export { default } from './prerendered-part';")();
  append('remote/src/prerendered-part.ts', "export default 'Old';")();
  expect(await changesVersion(replace('remote/src/prerendered-part.ts', 'Old', 'New'))).toBe(true);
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

it('changes the version for a library that it bundles, or that one depends on, and for no other', async () => {
  const install = (name, version, dependencies) => () => {
    mkdirSync(path.join(scratch, 'node_modules', name), { recursive: true });
    const file = path.join(scratch, 'node_modules', name, 'package.json');
    writeFileSync(file, JSON.stringify({ name, version, dependencies }));
  };
  install('charts', '1.0.0', { colors: '*' })();
  install('colors', '1.0.0')();
  append('remote/src/routes.tsx', "import 'charts';")();
  expect(await changesVersion(install('charts', '1.0.1', { colors: '*' }))).toBe(true);
  expect(await changesVersion(install('colors', '1.0.1'))).toBe(true);
  expect(await changesVersion(install('fastify', '9.0.0'))).toBe(false);
  expect(await changesVersion(install('zod', '9.0.0'))).toBe(false);
});

it('records the gates, shared texts and operations that a remote needs', async () => {
  append('remote/src/routes.tsx', "useCan('billing'); t('ui.print'); write('POST /new');")();
  const { gates, texts, operations } = (await inspect(copy)).requires;
  expect(gates).toEqual(expect.arrayContaining(['deviceHealth', 'billing']));
  expect(texts).toEqual(expect.arrayContaining(['ui.print', 'common.success']));
  expect(texts.filter((key) => key.startsWith('alert.'))).toEqual([]);
  expect(operations).toEqual(
    expect.arrayContaining([
      'POST /new',
      'GET /cf/v1/dealer-management/alerts/unread',
      'POST /cf/v1/dealer-management/alerts/snooze',
    ]),
  );
});
