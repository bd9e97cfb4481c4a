import { pageOf, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';
import { testCustomer } from '../testing/test-customer';

const CUSTOMERS = '/cf/v1/dealer-management/customers';
const IN_USE = 'This email is already associated with an existing Kestrel customer account.';

const show = (path, api, customer = testCustomer({ stage: 'installing' })) =>
  renderRemote(
    { routes, locales },
    {
      path,
      api: {
        [`GET ${CUSTOMERS}/{id}`]: () => customer,
        [`PUT ${CUSTOMERS}/{id}/installation`]: () => ({}),
        'GET /cf/v1/dealer-management/sites': () => pageOf([]),
        ...api,
      },
    },
  );

async function fillAccount(user) {
  for (const [label, text] of [
    ['Account name', 'Pier Cafe'],
    ['Primary contact', 'Owner'],
    ['Email', 'owner@pier.example'],
  ]) {
    await user.click(await screen.findByLabelText(label));
    await user.paste(text);
  }
}

it('creates one customer on a double click, and goes on to the sites', async () => {
  const { promise, resolve } = pending();
  const create = jest.fn(() => promise);
  const { host, user } = await show('/customers/new', { [`POST ${CUSTOMERS}`]: create });
  await fillAccount(user);
  await user.dblClick(screen.getByText('Save and continue'));
  await waitFor(() => expect(create).toHaveBeenCalled());
  resolve({ id: 'c1' });

  await screen.findByText('No sites yet');
  expect(create).toHaveBeenCalledTimes(1);
  expect(host.history.map(({ pathname }) => pathname)).toEqual(['/customers/c1/install/sites']);
});

function pending() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

it('shows an email in use beside the field, and keeps what was typed', async () => {
  const { user } = await show('/customers/new', {
    [`POST ${CUSTOMERS}`]: () =>
      refusalOf(409, IN_USE, { fields: [{ field: 'email', message: IN_USE }] }),
  });
  await fillAccount(user);
  await user.keyboard('{Enter}');

  await screen.findByText(IN_USE);
  expect(screen.getByLabelText('Email')).toBeInvalid();
  expect(screen.getByLabelText('Account name')).toHaveValue('Pier Cafe');
});

it("remembers the step, and can't be completed without a site", async () => {
  const remember = jest.fn(() => ({}));
  await show(
    '/customers/c1/install/review',
    { [`PUT ${CUSTOMERS}/{id}/installation`]: remember },
    testCustomer({ stage: 'installing', sites: 0 }),
  );
  expect((await screen.findByText('Installation Complete')).closest('button')).toBeDisabled();
  expect(remember.mock.calls.map(([{ body }]) => body)).toEqual([{ step: 'review' }]);
});
