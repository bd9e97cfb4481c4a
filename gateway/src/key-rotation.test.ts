import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { getTableName, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { sealedColumns } from './platform/secret-rotation';
import { TestGateway } from './testing';
import { visit } from './testing/browsing';
import { codeAt, TestBrowser } from './testing/test-browser';

const [OLD_KEY, NEW_KEY] = ['o'.repeat(32), 'n'.repeat(32)];

let gateway;
beforeAll(async () => (gateway = await TestGateway.start({ ENCRYPTION_KEY: OLD_KEY })));
afterAll(() => gateway.stop());

it('knows every column that the gateway seals', async () => {
  const { rows } = await gateway.db.execute(sql`
    select table_name || '.' || column_name as name from information_schema.columns
    where table_schema = 'public' and column_name like 'sealed%'`);
  const known = sealedColumns
    .all()
    .map(({ table, name }) => `${getTableName(table)}.${toSnakeCase(name)}`);
  // A camera's login is sealed in the browser, for its site agent alone.
  expect([...known, 'camera_sources.sealed_login'].sort()).toEqual(
    rows.map(({ name }) => name).sort(),
  );
});

it('moves to a new key without signing anyone out or losing waiting mail', async () => {
  const rotate = () => gateway.operator.call('POST /platform/v1/secrets/rotation');
  const useKeys = (ENCRYPTION_KEY, SPARE_ENCRYPTION_KEY?) =>
    Object.assign(gateway.services.config, { ENCRYPTION_KEY, SPARE_ENCRYPTION_KEY });
  const browser = new TestBrowser(gateway);
  await browser.givePassword('tech');
  const { secret } = await browser.addAuthenticator();
  await visit(gateway, '/pages/forgot-password', { email: 'mei@harborlight.example' });

  useKeys(NEW_KEY);
  // The authenticator, the mail about it, and the reset mail.
  expect((await rotate()).unreadable).toBeGreaterThanOrEqual(3);
  useKeys(NEW_KEY, OLD_KEY);
  expect((await rotate()).unreadable).toBe(0);
  useKeys(NEW_KEY);
  expect(await rotate()).toEqual({ rotated: 0, unreadable: 0 });

  expect(await gateway.mailTo('mei@harborlight.example')).toMatchObject([
    { subject: 'Reset your password' },
  ]);
  gateway.advance(MINUTE_MS);
  const body = { code: codeAt(secret, gateway.now) };
  expect(await browser.outcome('POST /auth/proof', { body })).toBe('ok');
});
