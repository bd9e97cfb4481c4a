import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eq } from 'drizzle-orm';
import { MIGRATIONS_DIR } from '../../../platform/paths';
import { TestGateway } from '../../../testing';
import { TestSite } from '../../../testing/test-site';
import { pastPlacements } from './tables';

let gateway;
beforeAll(async () => void (gateway = await TestGateway.start()));
afterAll(() => gateway.stop());

it('derives, on upgrading, the placements that earlier events and alerts tell of', async () => {
  const site = await TestSite.create(gateway, 0);
  const admin = await gateway.signIn('admin');
  const { id } = site.hub;
  async function change(action, body) {
    gateway.advance(1000);
    await admin.call(`POST /cf/v1/dealer-management/devices/{id}/${action}`, {
      params: { id },
      body: { version: (await site.hub.read()).version, ...body },
    });
  }
  const placements = () =>
    gateway.db
      .select({
        siteId: pastPlacements.siteId,
        serial: pastPlacements.serial,
        endedAt: pastPlacements.endedAt,
      })
      .from(pastPlacements)
      .where(eq(pastPlacements.deviceId, id))
      .orderBy(pastPlacements.position);

  site.isSilent = true;
  await site.pass(5);
  await change('move', { site_id: await site.fleet.addSite('Dock') });
  await change('replace', { serial: 'NEW-1', mac: '040000000001' });
  await change('move', { site_id: await site.fleet.addSite('Yard') });
  const recorded = await placements();
  expect(recorded).toHaveLength(3);

  const { database } = gateway.services;
  await database.inSqlTransaction(async (runSql) => {
    await runSql(`drop table past_placements, past_maintenance_schedules;
      alter table maintenance_windows drop planned_at`);
    await runSql(readFileSync(path.join(MIGRATIONS_DIR, '0100_monitoring_history.sql'), 'utf8'));
  });
  expect(await placements()).toEqual(recorded);
});
