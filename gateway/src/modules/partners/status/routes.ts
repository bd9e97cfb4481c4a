import { SECOND_MS } from '@portal/shared-contracts/rules';
import { worstOf } from '@portal/shared-contracts/status';
import type { Feature } from '../../../platform';
import { measureAll } from './checks';
import type { Measurements } from './checks';
import { handleIncidents, readIncidents } from './incidents';

/** However many people watch an outage, each replica checks this seldom. */
const MEASUREMENT_KEPT_MS = 15 * SECOND_MS;

export const statusFeature: Feature = {
  routes(router, services) {
    handleIncidents(router);
    let latest: { at: Date; measured: Promise<Measurements> } | undefined;

    router.handleInSteps('GET /api/v1/web/status', async ({ now, language, transaction }) => {
      if (!latest || now.getTime() - latest.at.getTime() >= MEASUREMENT_KEPT_MS)
        latest = { at: now, measured: measureAll(services) };
      const checkedAt = latest.at;
      const measured = await latest.measured;

      const isDatabaseDown = measured.some(
        ({ id, condition }) => id === 'database' && condition === 'outage',
      );
      const incidents = isDatabaseDown
        ? null
        : await transaction((db) => readIncidents({ db, now }, language)).catch(() => null);
      const current = incidents?.filter((incident) => !incident.resolved_at) ?? [];

      return {
        checked_at: checkedAt,
        incidents,
        components: measured.map(({ id, condition }) => {
          const reported = current.filter(({ components }) => components.includes(id));
          return { id, condition: worstOf([condition, ...reported.map(({ impact }) => impact)]) };
        }),
      };
    });
  },
};
