import { TRIAL_LICENSE_TYPE } from '@portal/shared-contracts/licenses';
import type { AssignmentTarget } from '@portal/shared-contracts/licenses';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { equals, found, isOneOf, notFound, refusal, sortName } from '../../../platform';
import type { Context } from '../../../platform';
import { customers, sites } from '../../customers';
import { devices } from '../../fleet';
import { trials } from '../trials/tables';
import { isCameraInService, isCurrent } from './coverage';
import { todayIn } from './site-days';
import { latestLicenses, products } from './tables';

const noTarget = refusal({
  status: 400,
  code: 'no_target',
  wording: 'licensing:assign.no-target',
});

/** Cameras with all that decides what a license would do for them. */
export async function loadCameras({ db, now }: Context, where: SQL | undefined) {
  const cameras = await db
    .select({
      device: {
        id: devices.id,
        dealerId: devices.dealerId,
        siteId: devices.siteId,
        name: devices.name,
        serial: devices.serial,
        thirdParty: devices.thirdParty,
        lastSeenAt: devices.lastSeenAt,
        createdAt: devices.createdAt,
        removedAt: devices.removedAt,
      },
      customer: { id: customers.id, name: customers.name },
      site: { id: sites.id, name: sites.name },
      zone: sites.timezone,
      trialEndsOn: sql<string | null>`(select max(${trials.endsOn})::text from ${trials}
        where ${and(eq(trials.deviceId, devices.id), gt(trials.expiresAt, now))})`,
    })
    .from(devices)
    .innerJoin(sites, eq(sites.id, devices.siteId))
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .where(where)
    .orderBy(sortName(sites), sortName(devices), devices.id);

  const ids = cameras.map(({ device }) => device.id);
  const held = await db
    .select({ license: latestLicenses, product: products })
    .from(latestLicenses)
    .innerJoin(products, eq(products.id, latestLicenses.productId))
    .where(and(isOneOf(latestLicenses.deviceId, ids), isCurrent(now)))
    .orderBy(latestLicenses.endsOn);

  const heldBy = new Map<string, typeof held>();
  for (const entry of held) {
    const { deviceId } = entry.license;
    heldBy.set(deviceId, [...(heldBy.get(deviceId) ?? []), entry]);
  }

  return cameras.map((camera) => {
    const own = heldBy.get(camera.device.id) ?? [];
    const isConverted = own.some(({ license }) => license.type === TRIAL_LICENSE_TYPE);
    return {
      ...camera,
      today: todayIn(camera.zone, now),
      held: own,
      trialEndsOn: isConverted ? undefined : (camera.trialEndsOn ?? undefined),
    };
  });
}

export type Camera = Awaited<ReturnType<typeof loadCameras>>[number];

/** The cameras in service that an input means. Whatever it names must exist. */
export async function findCameras(context: Context, target: AssignmentTarget): Promise<Camera[]> {
  const { customer_id, site_id, camera_ids } = target;
  if (!customer_id && !site_id && !camera_ids) throw noTarget();
  if (customer_id)
    found(await context.db.select().from(customers).where(eq(customers.id, customer_id)));
  if (site_id) found(await context.db.select().from(sites).where(eq(sites.id, site_id)));

  const cameras = await loadCameras(
    context,
    and(
      isCameraInService,
      equals(devices.customerId, customer_id),
      equals(devices.siteId, site_id),
      camera_ids && inArray(devices.id, camera_ids),
    ),
  );
  if (camera_ids && cameras.length < new Set(camera_ids).size) throw notFound();
  return cameras;
}

const NAMES_SHOWN = 3;

/** For a message or the activity log: "Lobby, Dock, Yard +12". */
export function nameCameras(cameras: Pick<Camera, 'device'>[]): string {
  const names = cameras.slice(0, NAMES_SHOWN).map(({ device }) => device.name);
  const more = cameras.length - names.length;
  return names.join(', ') + (more > 0 ? ` +${more}` : '');
}

export function byCustomer<Item extends { customer: { id: string } }>(
  cameras: Item[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const camera of cameras) {
    const group = groups.get(camera.customer.id) ?? [];
    group.push(camera);
    groups.set(camera.customer.id, group);
  }
  return groups;
}
