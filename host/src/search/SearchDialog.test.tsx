import { readdirSync } from 'node:fs';
import path from 'node:path';
import { SiteMap } from '@portal/shared-contracts/routes';
import { demoAccount, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { ShellContext } from '../shell';
import { State } from '../state';
import { SearchDialog } from './SearchDialog';

const locales = {
  'en-US': () => import('../locales/en-US'),
  'zh-CN': () => import('../locales/zh-CN'),
};

const root = path.join(__dirname, '../../..');
const manifests = readdirSync(root)
  .filter((name) => name.startsWith('remote-'))
  .map((name) => [name, jest.requireActual(path.join(root, name, 'src/manifest.ts')).default]);
const shell = { registry: { siteMap: new State(new SiteMap(Object.fromEntries(manifests))) } };

// jsdom has neither.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
  this.querySelector('input').focus();
};
HTMLDialogElement.prototype.close = jest.fn();
Element.prototype.scrollIntoView = jest.fn();

const record = (title, kind = 'customer') => ({
  kind,
  id: title,
  title,
  detail: '',
  link: `/${title}`,
});

async function open({ find = () => [], account = demoAccount(), language } = {}) {
  const onClose = jest.fn();
  const element = (
    <ShellContext value={shell}>
      <SearchDialog account={account} onClose={onClose} />
    </ShellContext>
  );
  const search = jest.fn(async ({ query }) => ({ results: await find(query.q) }));
  const { host, user } = await renderRemote(
    { routes: [{ path: '*', element }], locales },
    { account, language, api: { 'GET /cf/v1/dealer-management/search': search } },
  );
  return { user, onClose, search, path: () => host.location.get().pathname };
}

const field = () => screen.getByRole('combobox');
const titles = () =>
  screen.queryAllByRole('option').map((option) => option.querySelector('strong').textContent);
const activeOption = () => document.getElementById(field().getAttribute('aria-activedescendant'));

it('offers only the screens that the role and the flags allow', async () => {
  const flags = { device_health: false, free_trial: false };
  const { search } = await open({ account: demoAccount({ role: 'dealer_technician', flags }) });
  expect(titles()).toEqual([
    'Discover',
    'Deal registration',
    'Dashboard',
    'Customers',
    'New customer',
    'Sites',
    'Devices',
    'Upgrades',
    'Work Orders',
    'Dispatch board',
    'New work order',
    'My Jobs',
    'License Requests',
    'License Pool',
    'License Assignment',
    'Profile',
    'Sign-in and sessions',
  ]);
  expect(search).not.toHaveBeenCalled();
});

it('finds a screen in the current language, and opens it at once', async () => {
  const { user, path, onClose } = await open({ language: 'zh-CN' });
  await user.keyboard('维护{Enter}');
  expect(path()).toBe('/alerts/maintenance');
  expect(onClose).toHaveBeenCalled();
});

it('moves through screens and records by keyboard, and round the ends', async () => {
  const find = () => [record('Poolside'), record('Pool-deck', 'device'), record('New', 'unknown')];
  const { user, path } = await open({ find });
  await user.keyboard('pool');
  await screen.findByRole('group', { name: 'Devices' });
  expect(titles()).toEqual(['License Pool', 'Poolside', 'Pool-deck']);
  expect(screen.getByRole('status')).toHaveTextContent('Results: 3');

  await user.keyboard('{ArrowUp}');
  expect(activeOption()).toHaveTextContent('Pool-deck');
  await user.keyboard('{ArrowDown}{ArrowDown}');
  expect(activeOption()).toBe(screen.getByRole('option', { selected: true }));
  await user.keyboard('{Enter}');
  expect(path()).toBe('/Poolside');
});

it.each([{ isComposing: true }, { keyCode: 229 }])('leaves Enter to an IME: %j', async (mark) => {
  const { path, onClose } = await open();
  fireEvent.keyDown(field(), { key: 'Enter', ...mark });
  expect(path()).toBe('/');
  expect(onClose).not.toHaveBeenCalled();
});

it('never lets a slow earlier reply replace a later one', async () => {
  let answerFirst;
  const first = new Promise((resolve) => (answerFirst = resolve));
  const { user, search } = await open({ find: (q) => (q === 'z' ? first : [record('Later')]) });
  await user.keyboard('z');
  await waitFor(() => expect(search).toHaveBeenCalled());
  expect(screen.getByRole('status')).toHaveTextContent('Searching…');
  await user.keyboard('z');
  await screen.findByText('Later');

  await act(async () => answerFirst([record('Earlier')]));
  expect(titles()).toEqual(['Later']);
});

it('opens no record of an earlier text on Enter', async () => {
  const find = (q) => (q === 'z' ? [record('Earlier')] : new Promise(() => undefined));
  const { user, path } = await open({ find });
  await user.keyboard('z');
  await screen.findByText('Earlier');
  await user.keyboard('z{Enter}');
  expect(path()).toBe('/');
});

it('opens the first result once it arrives, if Enter came early', async () => {
  let answer;
  const { user, path, search } = await open({
    find: () => new Promise((resolve) => (answer = resolve)),
  });
  await user.keyboard('zz{Enter}');
  await waitFor(() => expect(search).toHaveBeenCalled());
  await act(async () => answer([record('First'), record('Second')]));
  expect(path()).toBe('/First');
});

it('forgets an early Enter when typing goes on', async () => {
  const { user, path } = await open({ find: (q) => (q === 'zzz' ? [record('Later')] : []) });
  await user.keyboard('zz{Enter}z');
  await screen.findByText('Later');
  expect(path()).toBe('/');
});

it('says when a kind has more results, and leads to its list', async () => {
  const { user, path, search } = await open();
  search.mockResolvedValue({
    results: [record('Zed'), record('Zoom', 'device')],
    more: [{ kind: 'customer', link: '/customers?q=z' }],
  });
  await user.keyboard('z');
  await screen.findByText('Zed');
  expect(titles()).toEqual(['Zed', 'More results', 'Zoom']);
  expect(screen.getByRole('status')).toHaveTextContent('Results: 2+');
  await user.keyboard('{ArrowDown}{Enter}');
  expect(path()).toBe('/customers');
});

it('names a failure, keeps the text, and tries again', async () => {
  const find = jest.fn(() => []).mockImplementationOnce(() => refusalOf(429, 'Too many requests.'));
  const { user } = await open({ find });
  await user.keyboard('%');
  expect(await screen.findByRole('alert')).toHaveTextContent('Too many requests.');

  await user.click(screen.getByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('Nothing matches')).toBeVisible();
  expect(find.mock.calls).toEqual([['%'], ['%']]);
  expect(field()).toHaveFocus();
  expect(field()).toHaveAttribute('aria-expanded', 'false');
});
