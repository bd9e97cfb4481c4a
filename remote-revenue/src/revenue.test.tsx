import { pageOf, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { locales } from './locales';
import { routes } from './routes';

const API = '/cf/v1/dealer-management';
const SLOW = { timeout: 15_000 };
jest.setTimeout(40_000);

const standard = {
  id: 'p1',
  name: 'Standard',
  description: '',
  is_default: true,
  price: 1499,
  platform_rate_bps: 3000,
  dealer_net: 1049,
};
const active = {
  state: 'active',
  requirements: [],
  payments: 'test',
  time_zone: 'UTC',
  consent: null,
  enabled_at: null,
};

const show = (path, api, account = {}) =>
  renderRemote(
    { routes, locales },
    {
      path,
      api: {
        [`GET ${API}/payment_account`]: () => ({ ...active, ...account }),
        [`GET ${API}/plans`]: () => pageOf([standard]),
        ...api,
      },
    },
  );
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

it.each([
  ['none', [], 'Connect account'],
  ['incomplete', ['bank_account'], 'A bank account for payouts'],
  ['pending', [], /1-3 business days/],
  ['failed', ['identity'], 'Correct details'],
  ['active', [], "Provider's dashboard"],
])('says what comes next for an account that is %s', async (state, requirements, next) => {
  await show('/revenue/settings', {}, { state, requirements });
  expect(await screen.findByText(next, {}, SLOW)).toBeInTheDocument();
  expect(screen.getByText('Test payments')).toBeInTheDocument();
  expect(screen.getByText('Enable').closest('button')).toBeDisabled();
});

it('offers a new account in place of a closed one', async () => {
  await show('/revenue/settings', {}, { state: 'failed', is_closed: true });
  expect(await screen.findByText('Connect account', {}, SLOW)).toBeInTheDocument();
  expect(screen.queryByText("Provider's dashboard")).toBeNull();
});

it('previews a discount as it is typed, and sends it in cents', async () => {
  const create = jest.fn(() =>
    refusalOf(409, 'Taken', { fields: [{ field: 'code', message: 'Taken' }] }),
  );
  await show('/revenue/coupon/create', { [`POST ${API}/promotion_codes`]: create });
  const preview = (await screen.findByText('Customer pays', {}, SLOW)).closest('section');
  const shows = (text) => waitFor(() => expect(preview).toHaveTextContent(text), SLOW);
  await shows('Customer pays$44.97Platform fee-$13.49Your earnings$31.48');

  fireEvent.click(screen.getByText('Percentage off'));
  await screen.findByText('Percent off each payment');
  type('Percent off each payment', '20');
  await shows('Customer pays$35.98Platform fee-$13.49Your earnings$22.49');

  fireEvent.click(screen.getByText('Fixed amount off'));
  await screen.findByText('Amount off each payment');
  type('Amount off each payment', '31.49');
  await shows('larger than your share of $31.48.On this plan, it works from 4 cameras.');
  type('Amount off each payment', '5');
  await shows('Customer pays$39.97Platform fee-$13.49Your earnings$26.48');

  type('Code', 'five');
  fireEvent.click(screen.getByText('Create code'));
  await screen.findByText('Taken', {}, SLOW);
  expect(create.mock.calls[0][0]).toEqual({
    body: { code: 'five', amount_off: 500, duration: 'once' },
  });
  expect(screen.getByLabelText('Code')).toHaveValue('five');
});

it('previews a new camera count, and warns when the discount takes the whole share', async () => {
  const subscription = {
    id: 's1',
    customer: { id: 'c1', name: 'Bakery' },
    plan: standard,
    price: 1499,
    platform_rate_bps: 3000,
    status: 'active',
    cameras: 3,
    next_cameras: 3,
    next_plan: standard,
    code: 'BIG',
    period_end: '2026-07-15T00:00:00Z',
    next_charge: 2497,
    next_discount: { amount_off: 2000 },
  };
  await show('/revenue/subscription', {
    [`GET ${API}/subscriptions`]: () => pageOf([subscription]),
  });
  fireEvent.click(await screen.findByText('Change cameras', {}, SLOW));
  const form = (await screen.findByText('Customer pays', {}, SLOW)).closest('form');
  expect(form).toHaveTextContent('Customer pays$24.97Platform fee-$13.49Your earnings$11.48');
  expect(form).not.toHaveTextContent('earn nothing');

  fireEvent.change(form.querySelector('input'), { target: { value: '1' } });
  await screen.findByText(/BIG is larger than your share. The customer pays \$0.00/, {}, SLOW);
});

it('says so when a code could not be removed', async () => {
  await show('/revenue/coupon', {
    [`GET ${API}/promotion_codes`]: () =>
      pageOf([
        {
          id: 'c1',
          code: 'FIVE',
          amount_off: 500,
          duration: 'once',
          status: 'active',
          uses: 2,
          reserved: 0,
          cost: 1000,
        },
      ]),
    [`DELETE ${API}/promotion_codes/{id}`]: () => refusalOf(500, 'Oops'),
  });
  fireEvent.click(await screen.findByText('Archive', {}, SLOW));
  fireEvent.submit((await screen.findByText(/cannot be undone/, {}, SLOW)).closest('form'));
  expect(
    await screen.findByText(
      'Failed to delete / archive promotion code, please try again later',
      {},
      SLOW,
    ),
  ).toBeInTheDocument();
});

it('opens the month end on the last whole month, and says what the margin leaves out', async () => {
  const figures = { dealer_net: 23_085, license_cost: 57_420, margin: -34_335, licenses: 67 };
  const row = {
    ...figures,
    id: 'c1',
    name: 'Bakery',
    unpriced_licenses: 2,
    subscribed_cameras: 22,
    cameras_in_service: 67,
    is_undersubscribed: true,
  };
  const list = jest.fn(() => pageOf([row]));
  await show('/revenue/month-end', {
    [`GET ${API}/statements`]: () => ({ months: [{ month: '2026-05' }, { month: '2026-06' }] }),
    [`GET ${API}/margins`]: list,
    [`GET ${API}/margins/summary`]: () => ({ ...row, unallocated_license_cost: 438 }),
  });
  expect((await screen.findByText('Bakery', {}, SLOW)).closest('[data-row-key]')).toHaveTextContent(
    '67 in service 22672 without a price$230.85$574.20-$343.35',
  );
  expect(list.mock.calls[0][0].query.month).toBe('2026-05');
  expect((await screen.findByText('Cost without a customer')).parentElement).toHaveTextContent(
    '$4.38',
  );
});
