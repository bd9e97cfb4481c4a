import { DAY_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { dropLapsedLicensesFromSort } from '../../modules/licensing/licenses/coverage';
import { demoId, MAIN_DEALER, OTHER_DEALER, TestGateway } from '../../testing';
import { inScope } from './scope';

let gateway;
beforeAll(async () => (gateway = await TestGateway.start()));
afterAll(() => gateway.stop());

const rowsOf = async (statement, db = gateway.db) => (await db.execute(sql.raw(statement))).rows;

const DEVICE_GROUP = 'dealer_id, customer_id, site_id, kind, online';
const LICENSE_GROUP = 'dealer_id, product_id, expires_at, voided_at';

/** What each table says, and what it should say. */
const DERIVED = [
  [
    'select id, dealer_id, customer_id, has_reported, size from offline_devices',
    `select id, dealer_id, customer_id, last_seen_at is not null, 1 from devices
      where not online and removed_at is null`,
  ],
  [
    `select ${DEVICE_GROUP}, has_reported, sum(size) from device_tallies
      group by 1, 2, 3, 4, 5, 6 having sum(size) <> 0`,
    `select ${DEVICE_GROUP}, last_seen_at is not null, count(*) from devices
      where removed_at is null group by 1, 2, 3, 4, 5, 6`,
  ],
  [
    `select ${LICENSE_GROUP}, sum(size) from license_tallies group by 1, 2, 3, 4 having sum(size) <> 0`,
    `select ${LICENSE_GROUP}, count(*) from licenses group by 1, 2, 3, 4`,
  ],
  [
    `select id, customer_id, site_id, in_service, nullif(licensed_until, '-infinity'),
      nullif(trial_until, '-infinity') from camera_coverage`,
    `select id, customer_id, site_id, removed_at is null,
      (select max(expires_at) from licenses where device_id = devices.id),
      (select max(expires_at) from trials where device_id = devices.id)
      from devices where kind = 'camera'`,
  ],
  [
    'select id, unnest(license_types), unnest(expiries) from camera_coverage',
    `select device_id, type, max(expires_at) from licenses join products on products.id = product_id
      where device_id is not null group by 1, 2`,
  ],
  [
    `select dealer_id, customer_id, product_id, ends_on, expires_at, sum(size) from renewal_tallies
      group by 1, 2, 3, 4, 5 having sum(size) <> 0`,
    `select dealer_id, customer_id, product_id, ends_on, expires_at, count(*) from (
      select distinct on (device_id, type) devices.dealer_id, customer_id, product_id, ends_on, expires_at
      from licenses join products on products.id = product_id join devices on devices.id = device_id
      where removed_at is null order by device_id, type, expires_at desc, licenses.id
    ) latest group by 1, 2, 3, 4, 5`,
  ],
];

async function expectNoDrift() {
  for (const [kept, counted] of DERIVED)
    expect(
      await rowsOf(`((${kept}) except (${counted})) union all ((${counted}) except (${kept}))`),
    ).toEqual([]);
}

/** Each changes the rows whose id starts with the given digits. */
const WRITES = [
  'update devices set online = not online where',
  'update devices set last_seen_at = null where',
  'update devices set removed_at = created_at where',
  `update devices set site_id = (select id from sites where customer_id = devices.customer_id
    order by id limit 1) where`,
  `insert into devices (dealer_id, customer_id, site_id, kind, name, serial, created_at)
    select dealer_id, customer_id, site_id, kind, name, gen_random_uuid(), created_at from devices where`,
  `update licenses set expires_at = expires_at + interval '40 days' where`,
  'update licenses set device_id = null, expires_at = null where',
  `update licenses set device_id = (select id from devices where kind = 'camera'
    and dealer_id = licenses.dealer_id order by id limit 1) where device_id is not null and`,
  'update licenses set voided_at = acquired_at where device_id is null and',
  'delete from licenses where',
  `update trials set expires_at = expires_at + interval '1 hour' where`,
];

it("moves a camera whose grace is over from the head of the licenses' order", async () => {
  const firstEnds = async () => {
    await dropLapsedLicensesFromSort.run(gateway.services);
    const client = await gateway.signIn('admin');
    const { results } = await client.call('GET /cf/v1/dealer-management/camera_licenses', {
      query: { limit: 200 },
    });
    return results.map(({ licenses }) => licenses[0]?.ends_on ?? '9999');
  };
  const before = await firstEnds();
  gateway.advance(31 * DAY_MS);
  const after = await firstEnds();
  expect([before, after]).toEqual([before.toSorted(), after.toSorted()]);
  expect(after[0] > before[0]).toBe(true);
});

it('keeps tallies and coverage equal to the rows behind them, through any writes', async () => {
  await expectNoDrift();
  const write = fc.tuple(fc.constantFrom(...WRITES), fc.constantFrom(...'0123456789abcdef'));
  for (const [statement, digit] of fc.sample(write, { seed: 9, numRuns: 40 }))
    await inScope(gateway.db, { dealerId: MAIN_DEALER.id, customerIds: null }, (db) =>
      rowsOf(`${statement} id::text like '${digit}%'`, db),
    );
  await expectNoDrift();
});

it('has no index that a device going offline, coming back or reporting would write to', async () => {
  const indexes = await rowsOf(`select indexdef from pg_indexes where tablename = 'devices'`);
  expect(indexes.length).toBeGreaterThan(0);
  for (const { indexdef } of indexes)
    expect(indexdef).not.toMatch(/online|last_seen_at|heartbeat_sequence|video_lost_at/);
});

it('loses no count when writers to the same sites race', async () => {
  await Promise.all(
    [...'01234567'].map((digit) =>
      gateway.db.transaction(async (db) => {
        for (let turn = 0; turn < 3; turn++)
          await rowsOf(`${WRITES[0]} id::text like '${digit}%'`, db);
      }),
    ),
  );
  await expectNoDrift();
});

it.each([
  { dealerId: OTHER_DEALER.id, customerIds: null },
  { dealerId: MAIN_DEALER.id, customerIds: [demoId('Alder Creek Dental')] },
  { dealerId: MAIN_DEALER.id, customerIds: [] },
])('shows through each scoped view just what its table shows: %j', async (scope) => {
  const views = await rowsOf(`select viewname from pg_views where schemaname = 'scoped'`);
  expect(views.length).toBeGreaterThan(0);
  for (const { viewname } of views)
    await inScope(gateway.db, scope, async (db) =>
      expect(await rowsOf(`select id from scoped.${viewname} order by id`, db)).toEqual(
        await rowsOf(`select id from ${viewname} order by id`, db),
      ),
    );
});
