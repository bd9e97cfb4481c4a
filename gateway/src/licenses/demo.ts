import { fitsThirdPartyCameras } from '@portal/shared-contracts/licenses';
import type { LicenseType } from '@portal/shared-contracts/licenses';
import { eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { sites } from '../customers/tables';
import { MAIN_DEALER, OTHER_DEALER } from '../demo/accounts';
import { demoId } from '../demo/random';
import type { DemoStep } from '../demo/step';
import { devices } from '../devices/tables';
import { insertAll } from '../platform/database/queries';
import { licenses, products } from './tables';

const product = (sku: string, type: LicenseType, years: number, msrp: number) => ({
  id: demoId(sku),
  sku,
  type,
  years,
  msrp,
  partnerPrice: Math.round(msrp * 0.7),
});

const CATALOGUE = [
  product('CORE-1Y', 'core_ai', 1, 14_900),
  product('CORE-3Y', 'core_ai', 3, 39_900),
  product('CORE-5Y', 'core_ai', 5, 59_900),
  product('CORE-10Y', 'core_ai', 10, 99_900),
  product('ADV-1Y', 'advanced_ai', 1, 24_900),
  product('ADV-3Y', 'advanced_ai', 3, 66_900),
  product('ARCH-1Y', 'cloud_archive', 1, 9_900),
];

export const demoLicenses: DemoStep = {
  name: 'licenses',
  async run({ db, random, daysAgo }) {
    await db.insert(products).values(CATALOGUE);
    const cameras = await db
      .select({ camera: devices, zone: sites.timezone })
      .from(devices)
      .innerJoin(sites, eq(sites.id, devices.siteId))
      .where(eq(devices.kind, 'camera'))
      .orderBy(devices.id);

    const assigned = cameras
      .filter(() => random.chance(0.92))
      .map(({ camera, zone }) => {
        const { id: productId, years } = random.pick(
          CATALOGUE.filter((item) => !camera.thirdParty || fitsThirdPartyCameras(item)),
        );
        const assignedAt = new Date(
          Math.max(camera.createdAt.getTime(), daysAgo(random.between(1, 400)).getTime()),
        );
        const expiresAt = DateTime.fromJSDate(assignedAt, { zone })
          .startOf('day')
          .plus({ years })
          .toJSDate();
        return {
          id: demoId(`license ${camera.id}`),
          dealerId: camera.dealerId,
          productId,
          deviceId: camera.id,
          acquiredAt: assignedAt,
          assignedAt,
          expiresAt,
        };
      });

    const unused = [MAIN_DEALER, OTHER_DEALER].flatMap((dealer) =>
      CATALOGUE.flatMap(({ id: productId, sku, years }) =>
        Array.from({ length: random.between(2, Math.ceil(60 / years)) }, (_, index) => ({
          id: demoId(`stock ${dealer.tpp} ${sku} ${index}`),
          dealerId: dealer.id,
          productId,
          acquiredAt: daysAgo(20),
        })),
      ),
    );
    await insertAll(db, licenses, [...assigned, ...unused]);
  },
};
