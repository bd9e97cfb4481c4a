import { lazy } from 'react';
import { loadPage } from './load-page';

it('fetches the lazy page at a path, once, and no other', async () => {
  const Page = jest.fn();
  const [wanted, other] = [jest.fn(async () => ({ default: Page })), jest.fn()];
  const routes = [
    { path: '/sites', Component: Page },
    { path: '/sites/new', Component: lazy(other) },
    { path: '/sites/:id', Component: lazy(wanted) },
  ];
  for (const path of ['/sites', '/unknown', '/sites/1', '/sites/2']) await loadPage(routes, path);
  expect([wanted, other, Page].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
});

it('rejects while the page fails to load, and afterwards', async () => {
  const routes = [{ path: '/', Component: lazy(() => Promise.reject(new Error('Offline'))) }];
  await expect(loadPage(routes, '/')).rejects.toThrow('Offline');
  await expect(loadPage(routes, '/')).rejects.toThrow('Offline');
});
