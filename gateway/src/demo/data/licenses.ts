import { fitsThirdPartyCameras, lastDayOfTerm } from '@portal/shared-contracts/licenses';
import type { LicenseType } from '@portal/shared-contracts/licenses';
import { eq } from 'drizzle-orm';
import { customers, sites } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import type { Camera } from '../../modules/licensing/licenses/cameras';
import { isCameraInService } from '../../modules/licensing/licenses/coverage';
import { digestKey } from '../../modules/licensing/licenses/keys';
import { endOfDay, todayIn } from '../../modules/licensing/licenses/site-days';
import { licenseKeys, licenses, products } from '../../modules/licensing/licenses/tables';
import type { Product } from '../../modules/licensing/licenses/tables';
import { newTrial } from '../../modules/licensing/trials/start';
import { trials } from '../../modules/licensing/trials/tables';
import { insertAll } from '../../platform/database/queries';
import { MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId, Random } from '../random';
import type { DemoContext, DemoStep } from '../step';
import { buyDemoLicenses } from './orders';

type NewLicense = typeof licenses.$inferInsert;
type Placed = Pick<Camera, 'device' | 'zone'>;

const product = (sku: string, type: LicenseType, years: number, msrp: number): Product => ({
  id: demoId(sku),
  sku,
  type,
  years,
  msrp,
  partnerPrice: Math.round(msrp * 0.7),
  onSale: true,
});

const CORE_1Y = product('CORE-1Y', 'core_ai', 1, 14_900);
const CATALOGUE = [
  CORE_1Y,
  product('CORE-3Y', 'core_ai', 3, 39_900),
  product('CORE-5Y', 'core_ai', 5, 59_900),
  product('CORE-10Y', 'core_ai', 10, 99_900),
  product('ADV-1Y', 'advanced_ai', 1, 24_900),
  product('ADV-3Y', 'advanced_ai', 3, 66_900),
  product('ARCH-1Y', 'cloud_archive', 1, 9_900),
];

/** Not yet redeemed, for anyone who wants to try. */
const DEMO_KEYS = ['DEMO-2222-3333-4444-AAAA', 'DEMO-2222-3333-4444-BBBB'];

function assigned({ daysAgo }: DemoContext, { device, zone }: Placed): NewLicense {
  // A site's cameras were licensed together, as they are in the field.
  const random = new Random(`licenses of ${device.siteId}`);
  const chosen = random.chance(0.45) ? CORE_1Y : random.pick(CATALOGUE.slice(0, -1));
  const { id, years } = device.thirdParty && !fitsThirdPartyCameras(chosen) ? CORE_1Y : chosen;
  const age = random.chance(0.3) ? random.between(280, 385) : random.between(1, 280);
  const assignedAt = new Date(Math.max(device.createdAt.getTime(), daysAgo(age).getTime()));
  const startsOn = todayIn(zone, assignedAt);
  const endsOn = lastDayOfTerm(startsOn, years);
  return {
    id: demoId(`license ${device.id}`),
    dealerId: device.dealerId,
    productId: id,
    deviceId: device.id,
    acquiredAt: assignedAt,
    assignedAt,
    startsOn,
    endsOn,
    expiresAt: endOfDay(endsOn, zone),
  };
}

function unused({ random, daysAgo }: DemoContext, dealerId: string): NewLicense[] {
  return CATALOGUE.flatMap(({ id: productId, sku, years }) =>
    Array.from({ length: random.between(Math.ceil(20 / years), 60 / years) }, (_, index) => ({
      id: demoId(`stock ${dealerId} ${sku} ${index}`),
      dealerId,
      productId,
      acquiredAt: daysAgo(20),
    })),
  );
}

/** Gives a few licenses a redeemed key as their source. */
async function redeemed({ db, daysAgo }: DemoContext): Promise<NewLicense[]> {
  const keys = CATALOGUE.slice(0, 3).map(({ id: productId, sku }, index) => ({
    ...digestKey(demoId(`key ${sku}`)),
    id: demoId(`redeemed ${sku}`),
    productId,
    quantity: 6 - index * 2,
    dealerId: MAIN_DEALER.id,
    redeemedBy: 'Avery Morgan',
    redeemedAt: daysAgo(9 + index * 41),
  }));
  const fresh = DEMO_KEYS.map((key) => ({ ...digestKey(key), productId: CORE_1Y.id, quantity: 5 }));
  await db.insert(licenseKeys).values([...keys, ...fresh]);
  return keys.flatMap(({ id: keyId, dealerId, productId, quantity, redeemedAt: acquiredAt }) =>
    Array.from({ length: quantity }, () => ({ dealerId, productId, keyId, acquiredAt })),
  );
}

export const demoLicenses: DemoStep = {
  name: 'licenses',
  async run(context) {
    const { db, random, daysAgo } = context;
    await db.insert(products).values(CATALOGUE);
    const cameras = await db
      .select({ device: devices, zone: sites.timezone, stage: customers.stage })
      .from(devices)
      .innerJoin(sites, eq(sites.id, devices.siteId))
      .innerJoin(customers, eq(customers.id, devices.customerId))
      .where(isCameraInService)
      .orderBy(devices.id);
    const bare = new Set(
      cameras.filter(({ stage }) => random.chance(0.03) || stage === 'installing'),
    );

    const bought = await buyDemoLicenses(context, CATALOGUE, [
      ...cameras.filter((camera) => !bare.has(camera)).map((camera) => assigned(context, camera)),
      ...unused(context, MAIN_DEALER.id),
      ...unused(context, OTHER_DEALER.id),
    ]);
    await insertAll(db, licenses, [...bought, ...(await redeemed(context))]);

    const onTrial = [...bare]
      .filter(({ device, stage }) => device.lastSeenAt && stage === 'complete')
      .slice(0, 16);
    await db
      .insert(trials)
      .values(onTrial.map((camera, index) => newTrial(camera, daysAgo(2 + index * 2.5))));
  },
};
