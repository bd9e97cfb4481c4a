import { daysBetween } from '@portal/shared-contracts/licenses';
import type { Alignment } from '@portal/shared-contracts/renewals';
import { and, eq, gt } from 'drizzle-orm';
import { hashToken, isOneOf, recordActivity, refusal, updateInBulk } from '../../../platform';
import type { Context, RequestContext, Wording } from '../../../platform';
import { devices } from '../../fleet';
import { findCameras } from '../licenses/cameras';
import { endOfDay } from '../licenses/site-days';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { licenses, products } from '../licenses/tables';
import type { Product } from '../licenses/tables';
import { publishLicenses } from '../licenses/webhooks';
import { canEndOn, commonEnd, endChainOn } from './pro-rata';
import type { Chain, Term } from './pro-rata';

const DAYS_A_YEAR = 365;

const conflict = (code: string, wording: Wording) => refusal({ status: 409, code, wording });

const stalePreview = conflict('stale_preview', 'licensing:renewals.stale-preview');
const nothingToAlign = conflict('nothing_to_align', 'licensing:align.nothing-to-align');
const tooSoon = conflict('ends_too_soon', 'licensing:align.too-soon');

interface CameraChain extends Chain<Term & { id: string }> {
  zone: string;
  /** That of its last license. */
  product: Product;
}

async function loadChains(
  context: Context,
  customerId: string,
): Promise<{ chains: CameraChain[]; overdue: number }> {
  const { db, now } = context;
  const cameras = await findCameras(context, { customer_id: customerId });
  const unexpired = await db
    .select({ license: licenses, product: products })
    .from(licenses)
    .innerJoin(products, eq(products.id, licenses.productId))
    .innerJoin(devices, eq(devices.id, licenses.deviceId))
    .where(and(eq(devices.customerId, customerId), gt(licenses.expiresAt, now)))
    .orderBy(licenses.endsOn);

  const termsByChain = new Map<string, CameraChain['terms']>();
  for (const { license, product } of unexpired) {
    const { id, deviceId, startsOn, endsOn } = license;
    if (!startsOn || !endsOn) continue;
    const key = `${deviceId} ${product.type}`;
    const dayPrice = product.partnerPrice / (product.years * DAYS_A_YEAR);
    termsByChain.set(key, [...(termsByChain.get(key) ?? []), { id, startsOn, endsOn, dayPrice }]);
  }
  const all = cameras.flatMap(({ device, zone, today, held }) =>
    held.map(({ license: { type, endsOn }, product }) => {
      const terms = termsByChain.get(`${device.id} ${type}`) ?? [];
      return { zone, today, endsOn, product, terms };
    }),
  );
  const chains = all.filter(({ terms }) => terms.length > 0);
  return { chains, overdue: all.length - chains.length };
}

/** One line for each product and end date, the earliest first. */
function linesOf(chains: CameraChain[], commonDay: string): Alignment['lines'] {
  const lines = new Map<string, Alignment['lines'][number]>();
  for (const { product, endsOn } of chains) {
    const key = `${endsOn} ${product.sku}`;
    const quantity = (lines.get(key)?.quantity ?? 0) + 1;
    lines.set(key, { ...product, quantity, ends_on: endsOn, days: daysBetween(endsOn, commonDay) });
  }
  return [...lines].sort(([a], [b]) => a.localeCompare(b)).map(([, line]) => line);
}

export async function planAlignment(
  context: Context,
  customerId: string,
): Promise<{ chains: CameraChain[]; preview: Alignment }> {
  const { chains, overdue } = await loadChains(context, customerId);
  const day = commonEnd(chains) ?? null;
  const preview = {
    ends_on: day,
    lines: day ? linesOf(chains, day) : [],
    overdue,
    fingerprint: hashToken(JSON.stringify([day, chains.map(({ terms }) => terms)])),
  };
  return { chains, preview };
}

export async function alignTerms(
  context: RequestContext<'POST /cf/v1/dealer-management/term_alignments'>,
): Promise<{ ends_on: string }> {
  const { db, now, actor, body } = context;
  await lockPoolAndAnnounce(context);
  const { chains, preview } = await planAlignment(context, body.customer_id);
  const { ends_on: day, fingerprint } = preview;
  const moving = chains.filter(({ endsOn }) => endsOn !== day);
  if (!day || moving.length === 0) throw nothingToAlign();
  if (fingerprint !== body.fingerprint) throw stalePreview();
  if (!moving.every((chain) => canEndOn(chain, day))) throw tooSoon({ day });

  const changed = moving.flatMap((chain) =>
    endChainOn(chain, day).map(({ id, startsOn, endsOn }) => ({
      id,
      startsOn,
      endsOn,
      expiresAt: endOfDay(endsOn, chain.zone),
    })),
  );
  await updateInBulk(db, licenses, changed);
  const ids = changed.map(({ id }) => id);
  // The reminders start again, for the new date.
  await db
    .update(licenses)
    .set({ alignedAt: now, remindedDays: null })
    .where(isOneOf(licenses.id, ids));

  await recordActivity(context, 'license.aligned', { customerId: body.customer_id, name: day });
  await publishLicenses(
    context,
    'license.aligned',
    ids.map((id) => ({ id, dealerId: actor.dealerId })),
  );
  return { ends_on: day };
}
