import { refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import RenewCustomersDialog from './RenewCustomersDialog';

const API = '/cf/v1/dealer-management';

it("confirms what it previewed, and shows the order if the provider doesn't answer", async () => {
  const renew = jest.fn(() => ({ renewed: 1, order_id: 'order-1' }));
  const api = {
    [`GET ${API}/customer_renewals/preview`]: () => ({
      customers: [{ id: 'acme', name: 'Acme', licenses: 3, cost: 30_000, margin: 15_000 }],
      lines: [
        { sku: 'CORE-1Y', type: 'core_ai', years: 1, from_pool: 1, to_buy: 2, amount: 20_000 },
      ],
      to_pay: 20_000,
      on_order: 0,
      left: 0,
      fingerprint: 'seen',
    }),
    [`POST ${API}/customer_renewals`]: renew,
    [`POST ${API}/orders/{id}/payment`]: () => refusalOf(502, 'No answer'),
  };
  const element = (
    <RenewCustomersDialog customerIds={['acme']} period={{ period: '30d' }} onClose={jest.fn()} />
  );
  const { user, host } = await renderRemote({ routes: [{ path: '*', element }], locales }, { api });

  await user.click(await screen.findByText('Renew 3 and pay $200.00'));
  await waitFor(() => expect(host.location.get().pathname).toMatch(/history\/license\/order-1$/));
  expect(renew.mock.calls[0][0].body).toEqual({
    period: '30d',
    customer_ids: ['acme'],
    fingerprint: 'seen',
  });
});
