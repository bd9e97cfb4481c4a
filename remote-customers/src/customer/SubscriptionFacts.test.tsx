import { pageOf, renderRemote } from '@portal/shared-ui/testing';
import { screen } from '@testing-library/react';
import { locales } from '../locales';
import { SubscriptionFacts } from './SubscriptionFacts';

const ACTIVE = {
  customer: { id: 'a', name: 'Acme' },
  plan: { name: 'Standard' },
  price: 1499,
  status: 'active',
  cameras: 3,
  code: 'LOYAL5',
  period_end: '2026-03-15T20:00:00Z',
  next_charge: 3997,
};
const OFFER = { ...ACTIVE, status: 'withdrawn', period_end: null, next_charge: null };

it.each([
  ['none', [], 'SubscriptionNone'],
  ['a billed one before a later offer', [OFFER, ACTIVE], 'Next charge$39.97Mar 15, 2026'],
  ['one that ends', [{ ...ACTIVE, is_ending: true, next_charge: null }], 'Ends Mar 15, 2026'],
  ['one that has ended', [{ ...ACTIVE, status: 'cancelled' }, OFFER], 'Ended Mar 15, 2026'],
])('shows %s', async (_, subscriptions, text) => {
  await renderRemote(
    { routes: [{ path: '*', element: <SubscriptionFacts customerId="a" /> }], locales },
    { api: { 'GET /cf/v1/dealer-management/subscriptions': () => pageOf(subscriptions) } },
  );
  expect((await screen.findByText('Subscription')).closest('dl')).toHaveTextContent(text);
});
