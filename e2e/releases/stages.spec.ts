import { heading, openAs } from '../support/actions';
import { editedSource, FIXTURE } from '../support/fixture-remote';
import { expect, expectVersion, markPage, mounted, test } from '../support/release-test';

const STAGED_DEALERS = ['TP1234567', 'TP7654321'];
const OUTSIDER = 'TP1357913';

/** It mounts well, and throws when its heading is clicked. */
const CRASHES_ON_CLICK = [
  [
    'ListPage.tsx',
    'const { bus } = useHost();',
    `const { bus } = useHost();
    document.onclick = ({ target }) => {
      if ((target as Element).closest('h1')) throw new Error('Broken on purpose');
    };`,
  ],
];

test('a staged version that crashes on a click is halted, and never reaches other dealers', async ({
  browser,
  portal,
  releases,
  request,
}) => {
  const live = await releases.fixture();
  const [first, second, outsider] = await Promise.all(
    [...STAGED_DEALERS, OUTSIDER].map(async (tpp) => {
      const page = await browser.newPage({ baseURL: portal.url });
      await openAs(page, '/discover', { tpp });
      await expectVersion(page, live);
      return page;
    }),
  );
  const fetchedByOutsider = [];
  outsider.on('request', (each) => fetchedByOutsider.push(each.url()));
  const expectNoReload = await markPage(first);

  const source = editedSource(CRASHES_ON_CLICK);
  const output = await releases.npm(
    'release',
    FIXTURE,
    '--from',
    source,
    '--stage',
    STAGED_DEALERS.join(),
  );
  const staged = { name: FIXTURE, version: /(\w+) is staged/.exec(output)[1] };
  for (const page of [first, second]) await expectVersion(page, staged);
  await outsider.reload();

  await heading(first).click();
  await expect.poll(() => releases.npm('releases')).toMatch(/staged +\w+ +2 +2 +1 +1/);
  await expectVersion(second, staged);

  await heading(second).click();
  for (const page of [first, second])
    await expect(mounted(page)).toHaveAttribute('data-version', live.version, { timeout: 30_000 });
  await expectNoReload();
  await expectVersion(outsider, live);
  expect(fetchedByOutsider.filter((url) => url.includes(staged.version))).toEqual([]);

  const mail = async () => (await request.get(`${portal.outboxUrl}&to=operator@localhost`)).text();
  await expect.poll(mail).toContain('Broken on purpose');
  await expect(releases.npm('promote')).rejects.toThrow('was halted');
  await Promise.all([first, second, outsider].map((page) => page.close()));
});

test('a sound staged version is promoted to everyone', async ({ page, releases }) => {
  const live = await releases.fixture();
  await openAs(page, '/discover', { tpp: OUTSIDER });
  const output = await releases.npm(
    'release',
    FIXTURE,
    '--from',
    editedSource([]),
    '--stage',
    'TP1234567',
  );
  await expectVersion(page, live);

  await releases.npm('promote');
  await expectVersion(page, { name: FIXTURE, version: /(\w+) is staged/.exec(output)[1] });
});

test('a remote that calls an operation which the gateway lacks is refused', async ({
  releases,
}) => {
  const call =
    "const { bus, api } = useHost();\nvoid api.call('GET /cf/v1/dealer-management/nothing', {});";
  const source = editedSource([['ListPage.tsx', 'const { bus } = useHost();', call]]);
  await expect(releases.npm('release', FIXTURE, '--from', source)).rejects.toThrow(
    'needs GET /cf/v1/dealer-management/nothing',
  );
});
