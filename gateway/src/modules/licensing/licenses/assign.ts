import { LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language, Localized } from '@portal/shared-contracts/i18n';
import { takesLicense } from '@portal/shared-contracts/licenses';
import { sql } from 'drizzle-orm';
import { recordActivity, refusal, say, words } from '../../../platform';
import type { AuthoredContext, RequestContext } from '../../../platform';
import { byCustomer, findCameras, nameCameras } from './cameras';
import { findProduct } from './catalogue';
import { fingerprintOf, planStep } from './plan';
import type { Step } from './plan';
import { endOfDay } from './site-days';
import { availableTo, lockPoolAndAnnounce } from './stock';
import { licenses } from './tables';
import type { Product } from './tables';

/** 'Add license failed', and then why. */
export function addFailed(code: string, reason: Localized) {
  const sentence = (language: Language): string =>
    say(words('{{failure}}. ', '{{failure}}。'), language, {
      failure: say('license.add-failed', language),
    }) + reason[language];
  const wording = Object.fromEntries(LANGUAGES.map((language) => [language, sentence(language)]));
  return refusal({ status: 409, code, wording: wording as Localized });
}

const notEnough = addFailed(
  'not_enough_licenses',
  words(
    'This needs {{needed}} of {{sku}}, and the pool has {{available}}.',
    '需要 {{needed}} 个 {{sku}}，但许可证池中只有 {{available}} 个。',
  ),
);
const ineligible = addFailed(
  'third_party',
  words(
    `${say('license.third-party', 'en-US')} Affected: {{cameras}}.`,
    `${say('license.third-party', 'zh-CN')}涉及：{{cameras}}。`,
  ),
);
const nothingToAssign = addFailed(
  'nothing_to_assign',
  words('None of these cameras needs this license.', '这些摄像机都不需要此许可证。'),
);
const stalePreview = addFailed(
  'stale_preview',
  words(
    'The cameras or their licenses differ from the preview. Please check it again.',
    '摄像机或其许可证与预览不一致，请重新确认。',
  ),
);

/** Gives each step a license from the pool, oldest first. The pool must be open. */
export async function carryOut(
  context: AuthoredContext,
  product: Product,
  steps: Step[],
): Promise<string[]> {
  const { db, now } = context;
  const stock = await db
    .select({ id: licenses.id })
    .from(licenses)
    .where(availableTo(context, product.id))
    .orderBy(sql`${licenses.undoneAt} nulls last`, licenses.acquiredAt, licenses.id)
    .limit(steps.length);
  if (stock.length < steps.length)
    throw notEnough({ sku: product.sku, needed: steps.length, available: stock.length });

  const terms = steps.map(({ device, zone, startsOn, endsOn }, index) => ({
    id: stock[index]?.id,
    device_id: device.id,
    starts_on: startsOn,
    ends_on: endsOn,
    expires_at: endOfDay(endsOn, zone),
  }));
  await db.execute(sql`
    update ${licenses} set device_id = term.device_id, starts_on = term.starts_on,
      ends_on = term.ends_on, expires_at = term.expires_at, assigned_at = ${now.toISOString()}
    from jsonb_to_recordset(${JSON.stringify(terms)}::text::jsonb)
      as term (id uuid, device_id uuid, starts_on date, ends_on date, expires_at timestamptz)
    where ${licenses.id} = term.id`);

  for (const [customerId, cameras] of byCustomer(steps)) {
    await recordActivity(context, 'license.assigned', {
      customerId,
      name: `${product.sku}: ${nameCameras(cameras)}`,
    });
  }
  return stock.map(({ id }) => id);
}

export async function assignLicenses(
  context: RequestContext<'POST /cf/v1/dealer-management/license_assignments'>,
): Promise<{ license_ids: string[] }> {
  const { sku, renew, skip_ineligible, fingerprint, ...target } = context.body;
  await lockPoolAndAnnounce(context);
  const product = await findProduct(context.db, sku);
  const cameras = await findCameras(context, target);
  const steps = cameras.map((camera) => planStep(camera, product, renew));

  const refused = steps.filter(({ outcome }) => outcome === 'ineligible');
  if (refused.length > 0 && !skip_ineligible) throw ineligible({ cameras: nameCameras(refused) });
  if (!steps.some(takesLicense)) throw nothingToAssign();
  if ((renew || fingerprint) && fingerprint !== fingerprintOf(steps)) throw stalePreview();

  return { license_ids: await carryOut(context, product, steps.filter(takesLicense)) };
}
