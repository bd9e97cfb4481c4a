import { operations } from '@portal/shared-contracts/operations';
import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { alerts } from '../../modules/monitoring/alerts/tables';
import { demoId, OTHER_DEALER, TestGateway } from '../../testing';
import { insertAll } from '../database/queries';
import { csvLine } from './csv';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';
const DEVICES = 'GET /cf/v1/dealer-management/devices';
const ALERTS = 'GET /cf/v1/dealer-management/alerts';

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
afterAll(() => gateway.stop());

const names = async (query) =>
  (await admin.call(CUSTOMERS, { query })).results.map(({ name }) => name);

it('pages from 1, and alerts from 0', async () => {
  expect(await names({ limit: 1, page: 2 })).toEqual(['Anchor Point Marina']);
  expect(await admin.call(CUSTOMERS, { query: { page: 2 } })).toMatchObject({
    total: 40,
    has_next: false,
  });

  const first = await admin.call(ALERTS);
  expect(first.results).toHaveLength(20);
  expect(await admin.call(ALERTS, { query: { page: 0 } })).toEqual(first);
});

it('sorts and searches, taking % as an ordinary character', async () => {
  const cameras = (await admin.call(CUSTOMERS, { query: { sort: '-cameras' } })).results.map(
    (customer) => customer.cameras,
  );
  expect(cameras).toEqual(cameras.toSorted((a, b) => b - a));
  expect(await names({ q: 'cedar & PINE' })).toEqual(['Cedar & Pine Hardware']);
  expect(await names({ q: '华美' })).toEqual(['华美食品批发']);
  expect(await names({ q: '%' })).toEqual([]);
});

it('answers every list in every order, with and without a search', async () => {
  for (const [id, { list, query }] of Object.entries(operations)) {
    if (!list) continue;
    for (const sort of query.shape.sort.unwrap().options.filter((name) => name[0] === '-')) {
      const all = await admin.call(id, { query: { sort, limit: 3 } });
      const found = await admin.call(id, { query: { sort, limit: 3, q: 'a' } });
      expect([id, all.results.length]).toEqual([id, Math.min(all.total, 3)]);
      expect([id, found.results.length]).toEqual([id, Math.min(found.total, 3)]);
    }
  }
});

it("includes the whole of a range's last day in the user's time zone", async () => {
  const [{ id }] = (await admin.call(ALERTS)).results;
  await gateway.db
    .update(alerts)
    .set({ openedAt: new Date('2025-03-10T23:59:00-07:00') })
    .where(eq(alerts.id, id));
  const totalIn = async (range) => (await admin.call(ALERTS, { query: { range } })).total;

  expect([
    await totalIn(['2025-03-09', '2025-03-10']),
    await totalIn(['2025-03-11', '2025-03-12']),
  ]).toEqual([1, 0]);
  await expect(totalIn(['2025-03-12', '2025-03-11'])).rejects.toMatchObject({
    extra: { fields: [{ field: 'range' }] },
  });
});

describe('an export', () => {
  it('is the filtered rows, in the chosen language, with a byte-order mark', async () => {
    const reply = await admin.send(`${CUSTOMERS}/export`, { query: { q: '华美', lang: 'zh-CN' } });
    expect(reply.headers['content-disposition']).toBe(
      'attachment; filename="customers-2026-06-15.csv"',
    );
    expect(reply.body.split('\r\n')).toEqual([
      expect.stringMatching(/^\uFEFF客户,/),
      expect.stringContaining("华美食品批发,王丽华,lihua@huamei.example,'+86 138 0013 8000"),
      '',
    ]);
  });

  it('keeps text as text and amounts as numbers', () => {
    expect(
      csvLine(
        [
          '=1+1',
          '+1',
          '-x',
          '@a',
          ' =1',
          'a,"b"\n',
          -5,
          { cents: -1349 },
          null,
          new Date('2026-01-01T03:00:00Z'),
        ],
        'Asia/Shanghai',
      ),
    ).toBe(`'=1+1,'+1,'-x,'@a,' =1,"a,""b""\n",-5,-13.49,,2026-01-01 11:00:00\r\n`);
  });

  it('shows the wall clock on both sides of a change of the clocks', () => {
    const times = ['03-07T07:00', '03-08T06:59', '03-08T07:00', '03-09T07:00'];
    expect(
      csvLine(
        times.map((time) => new Date(`2026-${time}:00Z`)),
        'America/New_York',
      ),
    ).toBe('2026-03-07 02:00:00,2026-03-08 01:59:00,2026-03-08 03:00:00,2026-03-09 03:00:00\r\n');
  });

  it.each(['site_name', '-kind', 'bridge'])(
    'goes on past a batch in the order of the list: %s',
    async (sort) => {
      const serials = [];
      for (let page = 1, hasNext = true; hasNext; page++) {
        const found = await admin.call(DEVICES, { query: { sort, page, limit: 200 } });
        serials.push(...found.results.map(({ serial }) => serial));
        hasNext = found.has_next;
      }
      const csv = (await admin.send(`${DEVICES}/export`, { query: { sort } })).body;
      expect(serials.length).toBeGreaterThan(1000);
      expect(serials).toHaveLength((await admin.call(DEVICES)).total);
      expect(parse(csv, { from: 2, bom: true }).map(([, serial]) => serial)).toEqual(serials);
    },
  );

  it('has every row once, past the capped total and with equal sort keys', async () => {
    const bulk = Array.from({ length: 10_050 }, (_, index) => ({
      id: demoId(`bulk ${index}`),
      dealerId: OTHER_DEALER.id,
      name: 'Bulk',
      contactName: 'Bulk',
      email: `${index}@bulk.example`,
      stage: 'complete',
      access: 'health',
      createdAt: gateway.now,
    }));
    await insertAll(gateway.db, customers, bulk);
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);

    expect(await other.call(CUSTOMERS)).toMatchObject({ total: 10_000, total_capped: true });
    const lastPage = await other.call(CUSTOMERS, { query: { q: 'bulk', limit: 200, page: 51 } });
    expect(lastPage).toMatchObject({ total_capped: true, has_next: false });
    expect(lastPage.results).toHaveLength(50);
    const lines = (
      await other.send(`${CUSTOMERS}/export`, { query: { q: 'bulk', sort: '-created_at' } })
    ).body
      .trim()
      .split('\r\n');
    expect([lines.length, new Set(lines).size]).toEqual([10_051, 10_051]);
  });
});
