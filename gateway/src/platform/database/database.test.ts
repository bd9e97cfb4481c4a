import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eq, is, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { customers } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import { sessions } from '../../modules/identity/session/tables';
import { demoId, MAIN_DEALER, OTHER_DEALER, TestGateway } from '../../testing';
import { MIGRATIONS_DIR } from '../paths';
import { claimMode, migrate } from './migrate';
import { inScope, unscoped } from './scope';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';
const INSUFFICIENT_PRIVILEGE = { cause: { code: '42501' } };

let gateway;
beforeAll(async () => (gateway = await TestGateway.start()));
afterAll(() => gateway.stop());

describe('scope', () => {
  const asOtherDealer = (run) =>
    inScope(gateway.db, { dealerId: OTHER_DEALER.id, customerIds: null }, run);

  it("hides other dealers' rows from a query that has no condition at all", async () => {
    const rows = await asOtherDealer((db) => db.select().from(devices));
    expect(new Set(rows.map((row) => row.dealerId))).toEqual(new Set([OTHER_DEALER.id]));
  });

  it("refuses to write another dealer's rows", async () => {
    expect(
      await asOtherDealer((db) =>
        db
          .update(customers)
          .set({ name: 'x' })
          .where(eq(customers.dealerId, MAIN_DEALER.id))
          .returning(),
      ),
    ).toEqual([]);
    await expect(
      asOtherDealer((db) => db.update(customers).set({ dealerId: MAIN_DEALER.id })),
    ).rejects.toMatchObject(INSUFFICIENT_PRIVILEGE);
  });

  it('closes a table that nobody opened, and returns after `unscoped`', async () => {
    await expect(asOtherDealer((db) => db.select().from(sessions))).rejects.toMatchObject(
      INSUFFICIENT_PRIVILEGE,
    );
    const counts = await asOtherDealer(async (db) => [
      await unscoped(db, () => db.$count(customers)),
      await db.$count(customers),
    ]);
    expect(counts[0]).toBeGreaterThan(counts[1]);
  });

  it('shows a technician without customers nothing', async () => {
    expect(
      await inScope(gateway.db, { dealerId: MAIN_DEALER.id, customerIds: [] }, (db) =>
        db.$count(customers),
      ),
    ).toBe(0);
  });

  it("guards every table that has a dealer's rows and that a request can read", async () => {
    const { rows } = await gateway.db.execute(sql`
      select relname from pg_class join pg_attribute on attrelid = pg_class.oid
      where attname = 'dealer_id' and relkind = 'r' and not relrowsecurity
        and has_table_privilege('portal_dealer', pg_class.oid, 'select')`);
    expect(rows).toEqual([]);
  });

  it('gives a technician only assigned customers, in lists, search, exports and by id', async () => {
    const tech = await gateway.signIn('tech');
    const { results, total } = await tech.call(CUSTOMERS);
    const alerts = await tech.call('GET /cf/v1/dealer-management/alerts', {
      query: { limit: 200 },
    });

    expect(total).toBe(8);
    expect(alerts.results.length).toBeGreaterThan(0);
    expect(results.map(({ id }) => id)).toEqual(
      expect.arrayContaining(alerts.results.map(({ customer }) => customer.id)),
    );
    expect((await tech.call(CUSTOMERS, { query: { q: 'Anchor Point' } })).total).toBe(0);
    expect((await tech.send(`${CUSTOMERS}/export`)).body).not.toContain('Anchor Point');
    await expect(
      tech.call(`${CUSTOMERS}/{id}`, { params: { id: demoId('Anchor Point Marina') } }),
    ).rejects.toMatchObject({ status: 404 });
  });

  it("answers 404 for another dealer's customer", async () => {
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
    const id = demoId('Alder Creek Dental');
    await expect(other.call(`${CUSTOMERS}/{id}`, { params: { id } })).rejects.toMatchObject({
      status: 404,
    });
    expect(
      (await other.call('GET /cf/v1/dealer-management/sites', { query: { customerId: id } })).total,
    ).toBe(0);
  });
});

describe('migrations', () => {
  it('make every column that the code names', async () => {
    const source = path.join(__dirname, '../..');
    const files = readdirSync(source, { recursive: true }).filter((file) =>
      file.endsWith('tables.ts'),
    );
    const tables = files
      .flatMap((file) => Object.values(jest.requireActual(path.join(source, file))))
      .filter((table) => is(table, PgTable));

    expect(tables).toContain(customers);
    for (const table of tables) await gateway.db.select().from(table).limit(1);
  });

  it('apply entirely or not at all, and refuse an edited file', async () => {
    const directory = mkdtempSync(path.join(tmpdir(), 'migrations-'));
    const { database } = gateway.services;
    cpSync(MIGRATIONS_DIR, directory, { recursive: true });

    writeFileSync(path.join(directory, '9999_test.sql'), 'create table half (); select 1 / 0');
    await expect(migrate(database, directory)).rejects.toThrow('division by zero');
    writeFileSync(path.join(directory, '9999_test.sql'), 'create table half ()');
    await migrate(database, directory);
    writeFileSync(path.join(directory, '9999_test.sql'), 'create table edited ()');
    await expect(migrate(database, directory)).rejects.toThrow('9999_test.sql has changed');
    rmSync(directory, { recursive: true });
  });

  it('stamp the database, which then refuses the other mode', async () => {
    await expect(claimMode(gateway.services.database, false)).rejects.toThrow('holds demo data');
  });
});

it('has a demo of 40 customers and about 1,500 cameras', async () => {
  const { results } = await (
    await gateway.signIn('admin')
  ).call(CUSTOMERS, { query: { limit: 200 } });
  const cameras = results.reduce((sum, customer) => sum + customer.cameras, 0);
  expect(results).toHaveLength(40);
  expect(Math.abs(cameras - 1500)).toBeLessThan(150);
});
