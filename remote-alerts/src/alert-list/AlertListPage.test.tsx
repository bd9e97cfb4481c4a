import { pageOf, renderRemote } from '@portal/shared-ui/testing';
import { screen } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const API = 'GET /cf/v1/dealer-management';

it.each(['customerId', 'siteId'])('says that access is restricted, given a %s', async (filter) => {
  const place = { id: 'a', name: 'Acme', access: 'restricted', health: 'restricted' };
  await renderRemote(
    { routes, locales },
    {
      path: `/alerts?${filter}=a`,
      api: {
        [`${API}/alerts`]: () => pageOf([]),
        [`${API}/customers`]: () => pageOf([place]),
        [`${API}/customers/{id}`]: () => place,
        [`${API}/sites`]: () => pageOf([place]),
      },
    },
  );
  expect(await screen.findByText('Access to this customer is restricted')).toBeInTheDocument();
});
