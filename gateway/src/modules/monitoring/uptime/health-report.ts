import { eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { only, refusal, sortName } from '../../../platform';
import type { Actor, Context, Reply } from '../../../platform';
import { customers, requireAccess, sites } from '../../customers';
import { dealers } from '../../identity';
import { availabilityOf, isDowntime, measure } from './availability';
import { listFaults } from './fault-list';
import { readHistory } from './read-history';
import type { Span } from './spans';

const MOST_LISTED = 50;

const notBegun = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'month',
  wording: 'monitoring:uptime.month-not-begun',
});

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

export async function readHealthReport(
  context: Context & { actor: Pick<Actor, 'timeZone'> },
  customerId: string,
  month: string,
): Promise<Reply<'GET /cf/v1/dealer-management/customers/{id}/health_report'>> {
  const { db, now, actor } = context;
  await requireAccess(context, customerId, 'health');
  const start = DateTime.fromISO(month, { zone: actor.timeZone });
  const end = start.plus({ months: 1 }).toMillis();
  if (start.toMillis() > now.getTime()) throw notBegun();

  const period: Span = [start.toMillis(), Math.min(end, now.getTime())];
  const stays = availabilityOf(await readHistory(context, { customerId }, period));
  const places = await db
    .select()
    .from(sites)
    .where(eq(sites.customerId, customerId))
    .orderBy(sortName(sites));
  const siteNames = new Map(places.map(({ id, name }) => [id, name]));
  const faults = listFaults(stays, period).map((fault) => ({
    ...fault,
    site: siteNames.get(fault.site_id) ?? '',
  }));
  const outages = faults.filter(isDowntime);
  const otherFaults = faults.filter((fault) => !isDowntime(fault));

  function figuresOf(siteId?: string) {
    const isThere = (id: string): boolean => !siteId || id === siteId;
    const staysThere = stays.filter((stay) => isThere(stay.siteId));
    const there = outages.filter((outage) => isThere(outage.site_id));
    return {
      ...measure(staysThere, period),
      outages: there.length,
      seconds_to_acknowledge: median(there.flatMap((each) => each.seconds_to_acknowledge ?? [])),
    };
  }

  const parties = await db
    .select({
      customer: { id: customers.id, name: customers.name },
      dealer: {
        name: dealers.name,
        support_email: dealers.supportEmail,
        support_phone: dealers.supportPhone,
      },
    })
    .from(customers)
    .innerJoin(dealers, eq(dealers.id, customers.dealerId))
    .where(eq(customers.id, customerId));

  return {
    month,
    time_zone: actor.timeZone,
    partial: end > now.getTime(),
    ...only(parties),
    ...figuresOf(),
    sites: places
      .map(({ id, name }) => ({ id, name, ...figuresOf(id) }))
      .filter((site) => site.devices > 0),
    longest_outages: outages.slice(0, MOST_LISTED),
    other_faults: otherFaults.length,
    longest_other_faults: otherFaults.slice(0, MOST_LISTED),
  };
}
