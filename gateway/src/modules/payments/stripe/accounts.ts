import type { Requirement } from '@portal/shared-contracts/revenue';
import type Stripe from 'stripe';
import type { Accounts, AccountStanding } from '../billing';
import type { StripeApi } from './client';
import { statusOf } from './values';

/** Stripe names a requirement by the field that it wants. The first match counts. */
const REQUIREMENT_PATTERNS: [Requirement, RegExp][] = [
  ['bank_account', /external_account|payout|bank/],
  ['terms', /terms_of_service|tos_acceptance/],
  ['identity', /individual|representative|owner|person|director|executive/],
  ['business', /business|entity_type|profile|company/],
];

const CLOSED: AccountStanding = { state: 'failed', requirements: [], isClosed: true };

/** How Stripe refuses an account of the other mode, or of another platform. */
const OUT_OF_REACH = [403, 404];

const groupOf = (field: string): Requirement =>
  REQUIREMENT_PATTERNS.find(([, pattern]) => pattern.test(field))?.[0] ?? 'other';

function standingOf(account: Stripe.V2.Core.Account): AccountStanding {
  const transfers =
    account.configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers;
  const due = (account.requirements?.entries ?? []).filter(
    (entry) =>
      entry.awaiting_action_from === 'user' && entry.minimum_deadline.status !== 'eventually_due',
  );
  const requirements = [...new Set(due.map((entry) => groupOf(entry.description)))];
  const standing = (state: AccountStanding['state']): AccountStanding => ({
    state,
    requirements,
    isClosed: false,
  });

  if (account.closed) return CLOSED;
  if (transfers?.status === 'rejected' || transfers?.status === 'unsupported')
    return standing('failed');
  if (transfers?.status === 'active') return standing('active');
  if (due.some((entry) => entry.errors.length > 0)) return standing('failed');
  if (!transfers || due.length > 0) return standing('incomplete');
  const isUnderReview =
    transfers.status === 'pending' ||
    transfers.status_details.some(
      ({ code }) => code === 'requirements_pending_verification' || code === 'determining_status',
    );
  return standing(isUnderReview ? 'pending' : 'failed');
}

const RECIPIENT: Stripe.V2.Core.AccountCreateParams = {
  dashboard: 'express',
  identity: { country: 'us' },
  defaults: {
    responsibilities: { fees_collector: 'application', losses_collector: 'application' },
  },
  configuration: {
    recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } },
  },
};

export function stripeAccounts({ stripe, writeOnce }: StripeApi): Accounts {
  const { core } = stripe.v2;
  return {
    async create({ key, name, email }) {
      const params = { ...RECIPIENT, display_name: name, contact_email: email };
      return (await writeOnce({ key, send: (options) => core.accounts.create(params, options) }))
        .id;
    },

    async read(id) {
      try {
        return standingOf(
          await core.accounts.retrieve(id, {
            include: ['configuration.recipient', 'requirements'],
          }),
        );
      } catch (error) {
        if (!OUT_OF_REACH.includes(statusOf(error) ?? 0)) throw error;
        // This throws if the fault is the key's own.
        await core.accounts.list({ limit: 1 });
        return CLOSED;
      }
    },

    async link(account, to, returnUrl) {
      const { url } = await core.accountLinks.create({
        account,
        use_case:
          to === 'dashboard'
            ? { type: 'account_dashboard', account_dashboard: { refresh_url: returnUrl } }
            : {
                type: 'account_onboarding',
                account_onboarding: { refresh_url: returnUrl, return_url: returnUrl },
              },
      });
      return url;
    },
  };
}
