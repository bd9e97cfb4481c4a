import {
  addDays,
  fitsThirdPartyCameras,
  isRenewable,
  lastDayOfTerm,
  takesLicense,
  TRIAL_LICENSE_TYPE,
} from '@portal/shared-contracts/licenses';
import type { AssignmentOutcome, AssignmentPlan } from '@portal/shared-contracts/licenses';
import { hashToken } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import type { Camera } from './cameras';
import { availableTo } from './stock';
import { licenses } from './tables';
import type { Product } from './tables';

/** What one license of a product would do for one camera. */
export interface Step extends Camera {
  outcome: AssignmentOutcome;
  startsOn: string;
  endsOn: string;
}

export const canTake = ({ device }: Camera, product: Product): boolean =>
  !device.thirdParty || fitsThirdPartyCameras(product);

export const heldOfType = ({ held }: Camera, { type }: Pick<Product, 'type'>) =>
  held.find(({ license }) => license.type === type)?.license;

export function planStep(camera: Camera, product: Product, renew: boolean): Step {
  const { today, trialEndsOn } = camera;
  const held = heldOfType(camera, product);
  const step = (outcome: AssignmentOutcome, startsOn: string): Step => ({
    ...camera,
    outcome,
    startsOn,
    endsOn: lastDayOfTerm(startsOn, product.years),
  });

  if (held && held.endsOn >= today && !renew)
    return { ...step('covered', held.startsOn), endsOn: held.endsOn };
  if (!canTake(camera, product)) return step('ineligible', today);
  if (trialEndsOn && product.type === TRIAL_LICENSE_TYPE) return step('convert', today);
  if (held && isRenewable(held.endsOn, today)) return step('renew', addDays(held.endsOn, 1));
  return step('assign', today);
}

export const fingerprintOf = (steps: Step[]): string =>
  hashToken(
    steps
      .filter(takesLicense)
      .map(({ device, endsOn }) => `${device.id} ${endsOn}`)
      .join(),
  );

export async function presentPlan(
  context: AuthoredContext,
  product: Product,
  steps: Step[],
): Promise<AssignmentPlan> {
  return {
    steps: steps.map(({ device, site, outcome, startsOn, endsOn }) => ({
      camera: { id: device.id, name: device.name },
      site_name: site.name,
      outcome,
      starts_on: startsOn,
      ends_on: endsOn,
    })),
    needed: steps.filter(takesLicense).length,
    available: await context.db.$count(licenses, availableTo(context, product.id)),
    fingerprint: fingerprintOf(steps),
  };
}
