import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { Dialog } from '../dialog/Dialog';
import { pageOf, refusalOf, renderPage } from '../testing';
import { DataList } from './DataList';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';

const list = (
  <DataList
    operation={CUSTOMERS}
    label="Customers"
    searchLabel="Search"
    defaultSort="name"
    live={['customers']}
    filters={[
      {
        kind: 'choice',
        name: 'stage',
        label: 'Stage',
        options: [{ value: 'complete', label: 'Complete' }],
      },
    ]}
    columns={[
      { title: 'Name', sort: 'name', render: (row) => row.name },
      { title: 'City', render: (row) => row.city },
      { title: 'Sites', render: (row) => row.sites },
    ]}
    empty={{ title: 'No customers yet' }}
  />
);
const rows = (...names) => pageOf(names.map((name) => ({ id: name, name, city: null, sites: 0 })));
const show = (answer, path = '/') => renderPage(list, { path, api: { [CUSTOMERS]: answer } });

it("asks the gateway for what the URL says, and shows '-' for an empty value", async () => {
  const { host } = await show(
    () => rows('Acme'),
    '/?q=ac&stage=complete&sort=-name&page=2&other=1',
  );
  expect((await screen.findByText('Acme')).closest('tr')).toHaveTextContent('Acme-0');
  expect(host.api.call.mock.calls.map(([, input]) => input)).toEqual([
    { query: { q: 'ac', stage: 'complete', sort: '-name', page: 2, limit: 20 } },
  ]);
});

it('returns to the first page when the order changes', async () => {
  const { host, user } = await show(() => rows('Acme'), '/?page=2');
  await user.click(await screen.findByText('Name'));
  expect(host.history.map(({ search }) => search)).toEqual(['?page=2', '?sort=-name']);
});

it('never lets a slow earlier reply replace a later one', async () => {
  const slow = {};
  slow.promise = new Promise((resolve) => (slow.resolve = resolve));
  const { host } = await show(
    ({ query }) => (query.q === 'slow' ? slow.promise : rows('Later')),
    '/?q=slow',
  );

  expect(screen.getByLabelText('Loading…')).toBeInTheDocument();
  act(() => host.navigate('/?q=later'));
  await screen.findByText('Later');
  await act(async () => slow.resolve(rows('Earlier')));
  expect(screen.queryByText('Earlier')).not.toBeInTheDocument();
  expect(screen.getByLabelText('Search')).toHaveValue('later');
});

it('searches once, when an IME composition has ended', async () => {
  const { host } = await show(() => rows('Acme'));
  const box = screen.getByLabelText('Search');
  jest.useFakeTimers();
  fireEvent.compositionStart(box);
  fireEvent.change(box, { target: { value: 'hua' } });
  await act(() => jest.advanceTimersByTimeAsync(1000));
  fireEvent.change(box, { target: { value: '华' } });
  fireEvent.compositionEnd(box);
  await act(() => jest.advanceTimersByTimeAsync(1000));
  jest.useRealTimers();
  expect(host.history.map(({ search }) => decodeURIComponent(search))).toEqual(['', '?q=华']);
});

it('shows the cause of a failure, then the rows after Retry', async () => {
  const answer = jest.fn(() => refusalOf(500, 'It broke'));
  const { user } = await show(answer);
  expect(await screen.findByRole('alert')).toHaveTextContent('It broke');

  answer.mockReturnValue(rows('Acme'));
  await user.click(screen.getByText('Retry'));
  expect(await screen.findByText('Acme')).toBeInTheDocument();
});

it('tells no matches from no rows', async () => {
  const { user } = await show(() => rows(), '/?stage=complete');
  await user.click(await screen.findByText('Clear filters'));
  expect(await screen.findByText('No customers yet')).toBeInTheDocument();
});

it('goes to the last page from a link past the end', async () => {
  const { host } = await show(
    ({ query }) => ({ ...(query.page > 2 ? rows() : rows('Acme')), total: 21 }),
    '/?page=9',
  );
  await screen.findByText('Acme');
  expect(host.history.map(({ search }) => search)).toEqual(['?page=2']);
});

it('reads again when the gateway announces a change', async () => {
  const { host } = await show(
    jest.fn().mockReturnValueOnce(rows('Before')).mockReturnValue(rows('After')),
  );
  await screen.findByText('Before');
  host.bus.publish('changed', { topic: 'customers' });
  await waitFor(() => expect(screen.getByText('After')).toBeInTheDocument());
});

it('has one read in flight, and begins at most one a second, however many changes come', async () => {
  let answerSlowRead;
  const answer = jest
    .fn(() => rows('Latest'))
    .mockReturnValueOnce(rows('Before'))
    .mockReturnValueOnce(new Promise((resolve) => (answerSlowRead = resolve)));
  const { host } = await show(answer);
  await screen.findByText('Before');
  async function changeFor(seconds) {
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      host.bus.publish('changed', { topic: 'customers' });
      await act(() => jest.advanceTimersByTimeAsync(100));
    }
  }

  jest.useFakeTimers();
  try {
    await changeFor(3);
    expect(answer).toHaveBeenCalledTimes(2);
    answerSlowRead(rows('Slow'));
    await changeFor(3);
    expect(answer).toHaveBeenCalledTimes(5);
    await act(() => jest.advanceTimersByTimeAsync(2000));
    expect(answer).toHaveBeenCalledTimes(6);
  } finally {
    jest.useRealTimers();
  }
});

it('keeps new rows back while the pointer is in a steady list, until asked or left', async () => {
  const answer = jest.fn(() => rows('First'));
  const { host, user } = await renderPage(<DataList {...list.props} steady />, {
    api: { [CUSTOMERS]: answer },
  });
  const arrive = (...names) => {
    answer.mockReturnValue(rows(...names));
    host.bus.publish('changed', { topic: 'customers' });
    return screen.findByText('Show 1 new');
  };
  await user.hover(await screen.findByText('First'));

  const offer = await arrive('Second', 'First');
  expect(screen.queryByText('Second')).not.toBeInTheDocument();
  fireEvent.click(offer);
  expect(screen.getByText('Second')).toBeInTheDocument();

  await arrive('Third', 'Second', 'First');
  await user.unhover(screen.getByText('First'));
  expect(screen.getByText('Third')).toBeInTheDocument();
});

it('lets rows that have left a steady list go, although others take their place', async () => {
  const answer = jest.fn(() => ({ ...rows('First', 'Second'), total: 3 }));
  const { host, user } = await renderPage(<DataList {...list.props} steady />, {
    api: { [CUSTOMERS]: answer },
  });
  await user.hover(await screen.findByText('First'));
  answer.mockReturnValue(rows('Third'));
  host.bus.publish('changed', { topic: 'customers' });

  await screen.findByText('Third');
  expect(screen.queryByText('First')).not.toBeInTheDocument();
});

it.each([
  ['a row', { columns: [...list.props.columns, { title: 'Note', render: () => <NoteButton /> }] }],
  ['the selection', { bulkActions: () => <NoteButton /> }],
])('keeps what is typed in a dialog of %s when the row leaves the list', async (_, props) => {
  const answer = jest.fn(() => rows('First'));
  const { host, user } = await renderPage(<DataList {...list.props} {...props} />, {
    api: { [CUSTOMERS]: answer },
  });
  await screen.findByText('First');
  if (props.bulkActions) await user.click(screen.getAllByRole('checkbox')[0]);
  await user.click(screen.getByText('Add note'));
  await user.type(screen.getByLabelText('Text'), 'Called');

  answer.mockReturnValue(rows());
  host.bus.publish('changed', { topic: 'customers' });
  await waitFor(() => expect(answer).toHaveBeenCalledTimes(2));
  await user.type(screen.getByLabelText('Text'), ' them');
  expect(screen.getByLabelText('Text')).toHaveValue('Called them');

  await user.click(screen.getByText('Done'));
  await screen.findByText('No customers yet');
});

function NoteButton() {
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen) return <button onClick={() => setIsOpen(true)}>Add note</button>;
  return (
    <Dialog title="New note" onClose={() => setIsOpen(false)}>
      <input aria-label="Text" />
      <button onClick={() => setIsOpen(false)}>Done</button>
    </Dialog>
  );
}
