import { REQUEST_STATE_LABELS } from '@portal/shared-contracts/license-requests';
import { licenseName, MAX_LICENSE_QUANTITY } from '@portal/shared-contracts/licenses';
import { operations } from '@portal/shared-contracts/operations';
import { MAX_NOTE_LENGTH, readNumber } from '@portal/shared-contracts/rules';
import { and, desc, eq, isNull } from 'drizzle-orm';
import { html, parseInput, refusal, Refusal, sortName } from '../../../platform';
import type { Html } from '../../../platform';
import { form, isLiveSite, pageFor, sites, withToken } from '../../customers';
import type { CustomerAction, Visit } from '../../customers';
import { dealerPassesGate, dealers } from '../../identity';
import { catalogueOrder } from '../licenses/catalogue';
import { summarize } from '../licenses/summary';
import { products } from '../licenses/tables';
import { raiseRequest } from './raise';
import { licenseRequests } from './tables';

const PATH = '/pages/customer/licenses';
const REQUESTS_SHOWN = 10;
const QUANTITY_FORMAT = { decimals: 0, min: 1, max: MAX_LICENSE_QUANTITY };

const badQuantity = refusal(
  { status: 400, code: 'invalid_input', wording: 'licensing:request-page.bad-quantity' },
  { max: MAX_LICENSE_QUANTITY },
);

/** What the customer typed, so that a refusal loses none of it. */
const typed = ({ input }: Visit, name: string): string => input[name] ?? '';

async function earlierRequests({ db, customer, language, text }: Visit): Promise<Html | false> {
  const rows = await db
    .select({ request: licenseRequests, product: products })
    .from(licenseRequests)
    .innerJoin(products, eq(products.id, licenseRequests.productId))
    .where(and(eq(licenseRequests.customerId, customer.id), isNull(licenseRequests.requesterId)))
    .orderBy(desc(licenseRequests.createdAt))
    .limit(REQUESTS_SHOWN);
  const lines = rows.map(
    ({ request: { quantity, state, reason }, product }) =>
      html`<li>
        ${quantity} × ${licenseName(product, language)} ·
        <strong>${REQUEST_STATE_LABELS[state][language]}</strong>
        ${reason && html`<br /><small>${reason}</small>`}
      </li>`,
  );
  return (
    rows.length > 0 &&
    html`<h2>${text('licensing:request-page.earlier-requests')}</h2>
      <ul class="plain">
        ${lines}
      </ul>`
  );
}

async function requestForm(visit: Visit): Promise<Html> {
  const { db, customer, language, text } = visit;
  const onSale = await db
    .select()
    .from(products)
    .where(eq(products.onSale, true))
    .orderBy(catalogueOrder);
  const liveSites = await db
    .select()
    .from(sites)
    .where(and(eq(sites.customerId, customer.id), isLiveSite))
    .orderBy(sortName(sites));
  const option = (field: string, value: string, label: string): Html =>
    html`<option value="${value}" ${typed(visit, field) === value && 'selected'}>${label}</option>`;
  const note = typed(visit, 'note');

  return form(
    html`<p>${text('licensing:request-page.intro')}</p>
      <label>
        ${text('licensing:request-page.license')}
        <select name="sku">
          ${onSale.map((product) => option('sku', product.sku, licenseName(product, language)))}
        </select>
      </label>
      <label>
        ${text('licensing:request-page.site')}
        <select name="site_id">
          ${option('site_id', '', text('licensing:request-page.all-sites'))}
          ${liveSites.map(({ id, name }) => option('site_id', id, name))}
        </select>
      </label>
      <label>
        ${text('licensing:request-page.quantity')}
        <input inputmode="numeric" name="quantity" required value="${typed(visit, 'quantity')}" />
      </label>
      <label>
        ${text('licensing:request-page.note')}
        <textarea name="note" rows="3" maxlength="${MAX_NOTE_LENGTH}">${note}</textarea>
      </label>
      <button>${text('licensing:request-page.send')}</button>`,
  );
}

async function raise(visit: Visit): Promise<void> {
  const quantity = readNumber(typed(visit, 'quantity'), QUANTITY_FORMAT);
  if (quantity === undefined) throw badQuantity();
  const asked = parseInput(
    operations['POST /cf/v1/dealer-management/license_requests'].body,
    {
      customer_id: visit.customer.id,
      site_id: typed(visit, 'site_id') || undefined,
      sku: typed(visit, 'sku'),
      quantity,
      // A form posts each line break as two characters.
      note: typed(visit, 'note').replaceAll('\r\n', '\n'),
    },
    'body',
  );
  await raiseRequest(visit, asked);
}

export const requestLicensesAction: CustomerAction = {
  path: PATH,
  title: 'licensing:request-page.title',

  async status(visit) {
    const { db, customer, text } = visit;
    const isOffered = and(eq(dealers.id, customer.dealerId), dealerPassesGate('licenseRequests'));
    if ((await db.$count(dealers, isOffered)) === 0) return undefined;
    const scope = { dealerId: customer.dealerId, customerIds: [customer.id] };
    const { cameras, expiring } = await summarize(visit, scope);
    return text('licensing:request-page.status', {
      lacking: cameras.unlicensed + cameras.grace,
      expiring: expiring[60],
    });
  },

  show: async (visit) =>
    html`${visit.input.done === 'sent' && html`<p role="status">${visit.text('licensing:request-page.sent')}</p>`}
    ${await requestForm(visit)} ${await earlierRequests(visit)}`,

  async act(visit) {
    try {
      await raise(visit);
      return { redirect: `${withToken(PATH, visit.token)}&done=sent` };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { wording, values } = error.fields[0] ?? { ...error.kind, values: error.values };
      const content = html`<p role="alert">${visit.text(wording, values)}</p>
        ${await requestForm(visit)}`;
      return {
        ...pageFor(visit, 'licensing:request-page.title', content),
        status: error.kind.status,
      };
    }
  },
};
