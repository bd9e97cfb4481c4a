import { once } from 'node:events';
import { PortalHistory } from './portal-history';

const traversed = () => once(window, 'popstate');

let isUnsaved = false;
const portal = new PortalHistory(() => isUnsaved);
const shown = () => portal.location.get().pathname + portal.location.get().search;

beforeEach(() => {
  isUnsaved = false;
  portal.navigate('/list', { state: { from: 'menu' } });
  portal.navigate('/form');
});

it('gives an entry its key and state back on return', async () => {
  const { key } = portal.location.get();
  history.back();
  await traversed();
  expect(portal.location.get()).toMatchObject({ pathname: '/list', state: { from: 'menu' } });
  history.forward();
  await traversed();
  expect(portal.location.get()).toMatchObject({ pathname: '/form', key });
});

it('holds a link to another page until the user answers, but not a change of query', () => {
  isUnsaved = true;
  portal.navigate('/form?step=2');
  portal.navigate('/elsewhere');
  portal.blocked.get().stay();
  expect([shown(), location.pathname, portal.blocked.get()]).toEqual([
    '/form?step=2',
    '/form',
    null,
  ]);

  portal.navigate('/elsewhere');
  portal.blocked.get().leave();
  expect([shown(), location.pathname]).toEqual(['/elsewhere', '/elsewhere']);
});

it('undoes Back while it asks, across a fragment link too, and redoes it on Leave', async () => {
  location.hash = '#content';
  await traversed();
  isUnsaved = true;

  history.go(-2);
  await traversed();
  await traversed();
  expect([shown(), location.pathname, location.hash]).toEqual(['/form', '/form', '#content']);

  portal.blocked.get().leave();
  await traversed();
  expect([shown(), location.pathname, portal.blocked.get()]).toEqual(['/list', '/list', null]);
});
