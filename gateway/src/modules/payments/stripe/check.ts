import type Stripe from 'stripe';
import type { Check, Config, Fix, Wording } from '../../../platform';
import { paymentMode } from '../choose-provider';
import { reasonOf } from '../reconciliation/mismatches';
import { connectToStripe } from './client';
import { ACCOUNT_EVENT_TYPES, EVENT_TYPES } from './events';
import { PAGE } from './values';
import { STRIPE_ACCOUNT_WEBHOOK_PATH, STRIPE_WEBHOOK_PATH } from './webhook';

interface Endpoint {
  url?: string;
  status: string;
  enabled_events: string[];
}

/** A restricted key may lack any of these. Reading is all that can be tried without harm. */
async function checkAccess(stripe: Stripe): Promise<Fix> {
  const one = { limit: 1 };
  const lists = {
    'checkout sessions': () => stripe.checkout.sessions.list(one),
    invoices: () => stripe.invoices.list(one),
    refunds: () => stripe.refunds.list(one),
    disputes: () => stripe.disputes.list(one),
    transfers: () => stripe.transfers.list(one),
  };
  const refused: string[] = [];
  for (const [name, list] of Object.entries(lists)) await list().catch(() => refused.push(name));
  return refused.length > 0
    ? ['payments:check.access.fix', { resources: refused.join(', ') }]
    : undefined;
}

function checkEndpoint(endpoints: Endpoint[], url: string, needed: string[]): Fix {
  const ours = endpoints.filter((endpoint) => endpoint.url === url);
  const enabled = ours.filter(({ status }) => status === 'enabled');
  const [endpoint] = enabled;
  if (ours.length === 0)
    return ['payments:check.endpoint.missing', { url, events: needed.join(', ') }];
  if (!endpoint) return ['payments:check.endpoint.disabled', { url }];
  // Each has a signing secret of its own, and the gateway knows one.
  if (enabled.length > 1) return ['payments:check.endpoint.twice', { url }];
  const sent = endpoint.enabled_events;
  const lacking = sent.includes('*') ? [] : needed.filter((type) => !sent.includes(type));
  return lacking.length > 0
    ? ['payments:check.endpoint.events', { url, events: lacking.join(', ') }]
    : undefined;
}

async function checkWebhook(stripe: Stripe, { PUBLIC_URL }: Config): Promise<Fix> {
  const { data } = await stripe.webhookEndpoints.list(PAGE);
  return checkEndpoint(data, PUBLIC_URL + STRIPE_WEBHOOK_PATH, EVENT_TYPES);
}

async function checkAccountWebhook(stripe: Stripe, config: Config): Promise<Fix> {
  const { data } = await stripe.v2.core.eventDestinations.list({
    ...PAGE,
    include: ['webhook_endpoint.url'],
  });
  const thin = data
    .filter(({ event_payload }) => event_payload === 'thin')
    .map((destination) => ({ ...destination, url: destination.webhook_endpoint?.url }));
  const fix = checkEndpoint(
    thin,
    config.PUBLIC_URL + STRIPE_ACCOUNT_WEBHOOK_PATH,
    ACCOUNT_EVENT_TYPES,
  );
  return (
    fix ??
    (config.STRIPE_ACCOUNT_WEBHOOK_SECRET ? undefined : ['payments:check.account-webhook.secret'])
  );
}

const unless = (holds: boolean | undefined, wording: Wording): Fix =>
  holds ? undefined : [wording];

const failing =
  (wording: Wording) =>
  (error: unknown): Fix => [wording, { reason: reasonOf(error) }];

/** Changes nothing at Stripe. */
export async function checkStripe(config: Config): Promise<Check[]> {
  const key = 'payments:check.key';
  const stripe = await connectToStripe(config);
  if (!stripe) return [{ name: key, fix: ['payments:check.key.missing'] }];
  let account: Stripe.Account;
  try {
    account = await stripe.accounts.retrieveCurrent();
  } catch (error) {
    return [{ name: key, fix: failing('payments:check.key.refused')(error) }];
  }

  const isLive = paymentMode(config) === 'live';
  const unread = failing('payments:check.unread');
  const isManual = account.settings?.payouts?.schedule.interval === 'manual';
  return [
    {
      name: key,
      fix: unless(
        isLive !== config.demo,
        isLive ? 'payments:check.key.live' : 'payments:check.key.test',
      ),
    },
    { name: 'payments:check.access', fix: await checkAccess(stripe) },
    {
      name: 'payments:check.charges',
      fix: unless(account.charges_enabled, 'payments:check.charges.fix'),
    },
    {
      name: 'payments:check.country',
      fix: unless(account.country === 'US', 'payments:check.country.fix'),
    },
    { name: 'payments:check.payouts', fix: unless(isManual, 'payments:check.payouts.fix') },
    {
      name: 'payments:check.connect',
      fix: await stripe.v2.core.accounts
        .list({ limit: 1 })
        .then(() => undefined, failing('payments:check.connect.fix')),
    },
    { name: 'payments:check.webhook', fix: await checkWebhook(stripe, config).catch(unread) },
    {
      name: 'payments:check.account-webhook',
      fix: await checkAccountWebhook(stripe, config).catch(unread),
    },
  ];
}
