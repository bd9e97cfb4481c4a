import { screen } from '@testing-library/react';
import { pageOf, renderPage } from '../testing';
import { DataList } from './DataList';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';
const ACME = { id: 'a', name: 'Acme', city: 'Reno', state: null, zip: '89501', sites: 3 };
const column = (title, more = {}) => ({ title, render: (row) => row[title], ...more });

beforeEach(() => {
  const wide = window.matchMedia;
  jest
    .spyOn(window, 'matchMedia')
    .mockImplementation((query) => ({ ...wide(query), matches: query.includes('max-width') }));
});
afterEach(() => jest.restoreAllMocks());

const show = (columns, path = '/') =>
  renderPage(
    <DataList
      operation={CUSTOMERS}
      label="Customers"
      searchLabel="Search"
      filters={[{ kind: 'choice', name: 'stage', label: 'Stage', options: [] }]}
      columns={columns}
      empty={{ title: 'None' }}
    />,
    { path, api: { [CUSTOMERS]: () => pageOf([ACME]) } },
  );

it('folds filters, order and export behind a button that counts the filters set', async () => {
  const { host, user } = await show([column('name', { sort: 'name' })], '/?q=a&stage=complete');
  expect(screen.queryByLabelText('Stage')).toBeNull();
  expect(screen.getByLabelText('Search')).toHaveValue('a');

  await user.click(screen.getByText('Filters · 1'));
  expect(screen.getByLabelText('Stage')).toBeInTheDocument();
  expect(screen.getByText('Export CSV')).toBeInTheDocument();
  await user.click(screen.getByLabelText('Sort by'));
  await user.click(await screen.findByText('name, descending'));
  expect(host.history.at(-1).search).toBe('?q=a&stage=complete&sort=-name');
});

it('sums up columns that say nothing of cards, and opens to show them all', async () => {
  const { user } = await show(['name', 'city', 'state', 'zip'].map((title) => column(title)));
  const card = (await screen.findByText('Acme')).closest('li');
  expect(card).toHaveTextContent(/^Acmecity Reno$/);

  await user.click(screen.getByLabelText('Details'));
  expect(card.querySelector('dl')).toHaveTextContent('cityRenostate-zip89501');
});

it('shows the main figure, the chosen summary and the action of a closed card', async () => {
  await show([
    column('name'),
    column('city'),
    column('zip', { summary: ({ zip }) => `NV ${zip}` }),
    column('sites', { main: true, numeric: true }),
    { title: 'Actions', actions: true, render: () => <button>Call</button> },
  ]);
  const card = (await screen.findByText('Acme')).closest('li');
  expect(card).toHaveTextContent(/^Acmesites3zip NV 89501Call$/);
});
