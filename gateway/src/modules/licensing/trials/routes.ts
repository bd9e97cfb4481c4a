import { TRIAL_STATE_LABELS } from '@portal/shared-contracts/discover';
import type { TrialState } from '@portal/shared-contracts/discover';
import { daysBetween, TRIAL_LICENSE_TYPE } from '@portal/shared-contracts/licenses';
import { and, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { equals, handleList, idsWhere, isOneOf, refersToAny } from '../../../platform';
import type { Feature, ListOf } from '../../../platform';
import { customers, sites } from '../../customers';
import { deviceMatches, devices, idsOfDevices } from '../../fleet';
import { expiryOf } from '../licenses/coverage';
import { todayIn } from '../licenses/site-days';
import { cameraCoverage } from '../licenses/tables';
import { startTrials } from './start';
import { trials } from './tables';

/** Derived, so that undoing the paid license brings the trial back. */
const trialState = (now: Date): SQL<TrialState> => sql`(case
  when (select ${gt(expiryOf(TRIAL_LICENSE_TYPE), trials.startedAt)} from ${cameraCoverage}
    where ${eq(cameraCoverage.id, trials.deviceId)}) then 'converted'
  when ${gt(trials.expiresAt, now)} then 'running'
  else 'ended' end)`;

const trialList: ListOf<'GET /cf/v1/dealer-management/trials'> = {
  table: trials,

  where: async ({ state, customerId, q }, context) => {
    const { db, now, actor } = context;
    const matches = await deviceMatches(q, context);
    return and(
      state && eq(trialState(now), state),
      // Through the camera, which also keeps a technician to assigned customers.
      actor.customerIds || customerId
        ? inArray(
            trials.deviceId,
            idsWhere(cameraCoverage, actor, equals(cameraCoverage.customerId, customerId)),
          )
        : isNotNull(trials.deviceId),
      matches && (await refersToAny(db, [trials.deviceId, idsOfDevices(actor, matches)])),
    );
  },

  sorts: () => ({ ends_on: trials.endsOn, started_at: trials.startedAt }),

  async load(ids, { db, now }) {
    const rows = await db
      .select({
        trial: trials,
        state: trialState(now),
        device: {
          id: devices.id,
          name: devices.name,
          serial: devices.serial,
          removedAt: devices.removedAt,
        },
        customer: { id: customers.id, name: customers.name },
        site: { id: sites.id, name: sites.name, timezone: sites.timezone },
      })
      .from(trials)
      .innerJoin(devices, eq(devices.id, trials.deviceId))
      .innerJoin(customers, eq(customers.id, devices.customerId))
      .innerJoin(sites, eq(sites.id, devices.siteId))
      .where(isOneOf(trials.id, ids));
    return rows.map(({ trial, device, ...row }) => ({
      ...row,
      id: trial.id,
      camera: { id: device.id, name: device.name, removed: device.removedAt !== null },
      serial: trial.serial,
      started_at: trial.startedAt,
      ends_on: trial.endsOn,
      days_left: daysBetween(todayIn(row.site.timezone, now), trial.endsOn),
    }));
  },

  csv: [
    ['licensing:column.camera', (row) => row.camera.name],
    ['licensing:column.serial', (row) => row.serial],
    ['licensing:column.customer', (row) => row.customer.name],
    ['licensing:column.site', (row) => row.site.name],
    ['licensing:column.status', (row, language) => TRIAL_STATE_LABELS[row.state][language]],
    ['licensing:column.last-day', (row) => row.ends_on],
  ],
};

export const trialsFeature: Feature = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/trials', trialList);
    router.handle('POST /cf/v1/dealer-management/trials', async (context) => ({
      started: await startTrials(context, context.body.camera_ids),
    }));
  },
};
