import { UPTIME_DAYS } from '@portal/shared-contracts/alerts';
import { eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { found } from '../../../platform';
import type { Feature } from '../../../platform';
import { requireAccess, sites } from '../../customers';
import { devices } from '../../fleet';
import { availabilityOf, measure } from './availability';
import { readHealthReport } from './health-report';
import { readHistory } from './read-history';
import type { Span } from './spans';

export const uptimeFeature: Feature = {
  routes(router) {
    router.handle('GET /cf/v1/dealer-management/devices/{id}/uptime', async (context) => {
      const { db, params, now } = context;
      const { zone, ...device } = found(
        await db
          .select({ deviceId: devices.id, customerId: devices.customerId, zone: sites.timezone })
          .from(devices)
          .innerJoin(sites, eq(sites.id, devices.siteId))
          .where(eq(devices.id, params.id)),
      );
      await requireAccess(context, device.customerId, 'health');

      const first = DateTime.fromJSDate(now, { zone }).minus({ days: UPTIME_DAYS - 1 });
      const dayAt = (index: number): DateTime => first.plus({ days: index }).startOf('day');
      const period: Span = [dayAt(0).toMillis(), now.getTime()];
      const availability = availabilityOf(await readHistory(context, device, period));
      return {
        uptime: measure(availability, period).uptime,
        days: Array.from({ length: UPTIME_DAYS }, (_, index) => ({
          day: dayAt(index).toFormat('yyyy-MM-dd'),
          ...measure(availability, [dayAt(index).toMillis(), dayAt(index + 1).toMillis()]),
        })),
      };
    });

    router.handle('GET /cf/v1/dealer-management/customers/{id}/health_report', (context) =>
      readHealthReport(context, context.params.id, context.query.month),
    );
  },
};
