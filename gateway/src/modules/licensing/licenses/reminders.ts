import {
  addDays,
  licenseName,
  REMINDER_DAYS,
  TRIAL_LICENSE_TYPE,
} from '@portal/shared-contracts/licenses';
import type { LicenseType } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { HOUR_MS } from '@portal/shared-contracts/rules';
import { and, count, eq, gt, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import { translate } from '../../../platform';
import type { Context, Task } from '../../../platform';
import { customers } from '../../customers';
import { devices } from '../../fleet';
import { dealers, mailBuyers } from '../../identity';
import type { Compose } from '../../identity';
import { trials } from '../trials/tables';
import { isCameraInService, lacksType } from './coverage';
import { todayIn } from './site-days';
import { lockPool } from './stock';
import { cameraCoverage, latestLicenses, licenses, products } from './tables';
import { publishLicenses } from './webhooks';

const MAX_LINES = 50;

interface Ending {
  endsOn: string | null;
  customer: string;
  quantity: number;
  product?: { type: LicenseType; years: number };
}

/** Days are counted by the UTC calendar here, so that all of a day's news falls into one mail. */
const dayAfter = (now: Date, days: number): string => addDays(todayIn('UTC', now), days);

/** Marks and returns in one statement, so that two replicas can't both claim a license. */
async function claimLicenses(context: Context, dealerId: string): Promise<Ending[]> {
  const { db, now } = context;
  const claimed: (Ending & { ids: string[] })[] = [];
  for (const days of REMINDER_DAYS) {
    const due = db
      .select({ id: latestLicenses.id })
      .from(latestLicenses)
      .innerJoin(devices, eq(devices.id, latestLicenses.deviceId))
      .where(
        and(
          eq(latestLicenses.dealerId, dealerId),
          isCameraInService,
          gt(latestLicenses.expiresAt, now),
          lte(latestLicenses.endsOn, dayAfter(now, days)),
        ),
      );
    const marked = db.$with('marked').as(
      db
        .update(licenses)
        .set({ remindedDays: days })
        .where(
          and(
            inArray(licenses.id, due),
            or(isNull(licenses.remindedDays), gt(licenses.remindedDays, days)),
          ),
        )
        .returning({ id: licenses.id }),
    );
    claimed.push(
      ...(await db
        .with(marked)
        .select({
          endsOn: licenses.endsOn,
          customer: customers.name,
          quantity: count(),
          product: { type: products.type, years: products.years },
          ids: sql<string[]>`json_agg(${licenses.id})`,
        })
        .from(marked)
        .innerJoin(licenses, eq(licenses.id, marked.id))
        .innerJoin(products, eq(products.id, licenses.productId))
        .innerJoin(devices, eq(devices.id, licenses.deviceId))
        .innerJoin(customers, eq(customers.id, devices.customerId))
        .groupBy(licenses.endsOn, customers.id, products.id)),
    );
  }
  const ending = claimed.flatMap(({ ids }) => ids.map((id) => ({ id, dealerId })));
  await publishLicenses(context, 'license.expiring', ending);
  return claimed;
}

async function claimTrials({ db, now }: Context, dealerId: string): Promise<Ending[]> {
  const unconverted = db
    .select({ id: cameraCoverage.id })
    .from(cameraCoverage)
    .where(
      and(
        eq(cameraCoverage.dealerId, dealerId),
        eq(cameraCoverage.inService, true),
        gt(cameraCoverage.trialUntil, now),
        lacksType(TRIAL_LICENSE_TYPE, now),
      ),
    );
  const marked = await db
    .update(trials)
    .set({ remindedAt: now })
    .where(
      and(
        eq(trials.dealerId, dealerId),
        isNull(trials.remindedAt),
        gt(trials.expiresAt, now),
        lte(trials.endsOn, dayAfter(now, REMINDER_DAYS[0])),
        inArray(trials.deviceId, unconverted),
      ),
    )
    .returning();
  const ids = marked.map(({ id }) => id);
  return db
    .select({ endsOn: trials.endsOn, customer: customers.name, quantity: count() })
    .from(trials)
    .innerJoin(devices, eq(devices.id, trials.deviceId))
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .where(inArray(trials.id, ids))
    .groupBy(trials.endsOn, customers.id);
}

function digest(endings: Ending[]): Compose {
  const total = endings.reduce((sum, { quantity }) => sum + quantity, 0);
  const soonest = endings
    .toSorted((a, b) => String(a.endsOn).localeCompare(String(b.endsOn)))
    .slice(0, MAX_LINES);

  return (language) => ({
    subject: translate('licensing:reminder-mail.subject', language, { total }),
    paragraphs: [translate('licensing:reminder-mail.intro', language)],
    list: [
      ...soonest.map(({ endsOn, customer, quantity, product }) => {
        const license = product
          ? licenseName(product, language)
          : translate('licensing:reminder-mail.trial', language);
        return `${endsOn} · ${customer} · ${quantity} × ${license}`;
      }),
      ...(endings.length > MAX_LINES ? [translate('licensing:reminder-mail.more', language)] : []),
    ],
    action: {
      label: translate('licensing:reminder-mail.button', language),
      path: licenseLinks.licenseAssignment({ expiring: '60' }),
    },
  });
}

export const remindOfExpiry: Task = {
  name: 'remind-of-expiry',
  everyMs: HOUR_MS,
  async run({ database, config, jobs, clock }) {
    for (const { id } of await database.db.select({ id: dealers.id }).from(dealers)) {
      await database.db.transaction(async (db) => {
        const context = { db, config, jobs, now: clock() };
        await lockPool(db, id);
        const endings = [
          ...(await claimLicenses(context, id)),
          ...(await claimTrials(context, id)),
        ];
        if (endings.length > 0) await mailBuyers(context, id, digest(endings));
      });
    }
  },
};
