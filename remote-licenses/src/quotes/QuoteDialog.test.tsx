import { pageOf, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { fireEvent, screen } from '@testing-library/react';
import { locales } from '../locales';
import QuoteDialog from './QuoteDialog';

const API = '/cf/v1/dealer-management';
const CORE = { sku: 'CORE-1Y', type: 'core_ai', years: 1 };

async function show(props, save) {
  const api = {
    [`GET ${API}/customers`]: () => pageOf([{ id: 'acme', name: 'Acme' }]),
    [`GET ${API}/quote_options`]: () => ({
      results: [{ ...CORE, on_sale: true, due: 3, partner_price: 10_000, unit_price: 14_900 }],
    }),
    [`POST ${API}/quotes`]: save,
  };
  const element = <QuoteDialog {...props} onClose={jest.fn()} />;
  await renderRemote({ routes: [{ path: '*', element }], locales }, { api });
  await screen.findByText('You pay $100.00');
}

const refusing = () =>
  jest.fn(() =>
    refusalOf(409, 'Too few', { fields: [{ field: 'lines.0.quantity', message: 'Only 2' }] }),
  );

it('starts from what is due, sends whole cents, and keeps the price when it is refused', async () => {
  const save = refusing();
  await show({ customerId: 'acme', period: { period: 'quarter' } }, save);
  fireEvent.change(screen.getByLabelText('Unit price'), { target: { value: '19.99' } });
  expect(await screen.findByText('$59.97')).toBeInTheDocument();
  expect(screen.getByText('This quote comes to less than it costs you.')).toBeInTheDocument();

  fireEvent.click(screen.getByText('Save draft'));
  await screen.findByText('Only 2');
  expect(save.mock.calls[0][0].body).toMatchObject({
    customer_id: 'acme',
    period: 'quarter',
    lines: [{ kind: 'renewal', sku: 'CORE-1Y', quantity: 3, unit_price: 1999 }],
  });
  expect(screen.getByLabelText('Unit price')).toHaveValue('19.99');
});

it("revises with the quote's own quantities, prices and days", async () => {
  const save = refusing();
  const line = { kind: 'renewal', sku: 'CORE-1Y', quantity: 2, unit_price: 12_000 };
  const ends = { first: '2026-07-01', last: '2026-07-09' };
  const revised = {
    id: 'old',
    number: 'Q-1',
    customer: { id: 'acme' },
    lines: [{ ...line, ends }],
  };
  await show({ revised }, save);

  fireEvent.click(screen.getByText('Save draft'));
  await screen.findByText('Only 2');
  expect(save.mock.calls[0][0].body).toMatchObject({
    replaced_quote_id: 'old',
    range: [ends.first, ends.last],
    lines: [line],
  });
});
