import { pageOf, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const API = '/cf/v1/dealer-management';

function showStore({ placeOrder = jest.fn(), payments = 'test', saveRemarks = jest.fn() } = {}) {
  let quantity = 1;
  const cart = () => {
    const amount = quantity * 10_000;
    const product = { sku: 'CORE-1Y', type: 'core_ai', years: 1, on_sale: true };
    return {
      items: [{ ...product, quantity, unit_price: 10_000, amount }],
      total: amount,
      msrp_total: amount,
      reference_number: 'PO-1',
      note: '',
      requests: 0,
      checkout_key: `key for ${quantity}`,
      payments,
    };
  };
  const api = {
    [`GET ${API}/products`]: () => pageOf([]),
    [`GET ${API}/orders`]: () => pageOf([]),
    [`GET ${API}/cart`]: cart,
    [`PUT ${API}/cart`]: saveRemarks,
    [`PUT ${API}/cart/items/{sku}`]: ({ body }) => (quantity = body.quantity),
    [`POST ${API}/orders`]: placeOrder,
  };
  return renderRemote({ routes, locales }, { path: '/license/store', api });
}

async function setQuantity(user, text) {
  await user.tripleClick(await screen.findByLabelText('Quantity of Core AI, 1 year'));
  await user.paste(text);
}
const checkOut = () => screen.getByText('Check out').closest('button');

it('orders the typed quantity without a price, and tries again under the same key', async () => {
  const placeOrder = jest.fn(() => refusalOf(503, 'Not now'));
  const { user } = await showStore({ placeOrder });
  await setQuantity(user, '60');
  await user.click(checkOut());
  await screen.findByText('Not now');
  await user.click(checkOut());

  const attempt = [
    { body: { items: [{ sku: 'CORE-1Y', quantity: 60 }], reference_number: 'PO-1', note: '' } },
    { headers: { 'Idempotency-Key': 'key for 60' } },
  ];
  await waitFor(() => expect(placeOrder.mock.calls).toEqual([attempt, attempt]));
  expect(screen.getByText('Test payments')).toBeInTheDocument();
});

it('orders nothing while a quantity is refused, and keeps none of its digits', async () => {
  const placeOrder = jest.fn();
  const { user } = await showStore({ placeOrder });
  const quantity = await screen.findByLabelText('Quantity of Core AI, 1 year');
  const total = screen.getByLabelText('Total').textContent;
  await user.tripleClick(quantity);
  await user.keyboard('7{Enter},5');
  await user.click(checkOut());
  await screen.findByText(/Enter a whole number from 1 to/);
  await waitFor(() => expect(screen.getByLabelText('Total')).toHaveTextContent(total));
  expect(quantity).toHaveValue('7,5');
  expect(placeOrder).not.toHaveBeenCalled();
});

it('holds a typed reference as unsaved work until the gateway has it', async () => {
  // An expired session rejects without an error.
  const saveRemarks = jest.fn().mockRejectedValue(undefined);
  const { user, host } = await showStore({ saveRemarks });
  const reference = await screen.findByLabelText(/^Reference number/);
  await user.tripleClick(reference);
  await user.paste('PO-2');
  await waitFor(() => expect(saveRemarks).toHaveBeenCalled());
  expect(host.holds).toEqual(['unsaved']);

  saveRemarks.mockResolvedValue({});
  await user.tab();
  await waitFor(() => expect(host.holds).toEqual([]));
  expect(saveRemarks.mock.lastCall[0].body).toEqual({ reference_number: 'PO-2', note: '' });
});

it('stops a total over the maximum', async () => {
  const { user } = await showStore();
  await setQuantity(user, '10000');
  await screen.findByText('Payment amount exceeds the maximum. Please adjust the quantity.');
  expect(checkOut()).toBeDisabled();
});

it("says so when payment isn't set up", async () => {
  await showStore({ payments: 'off' });
  await screen.findByText(/Online payment isn't set up/);
  expect(checkOut()).toBeDisabled();
});
