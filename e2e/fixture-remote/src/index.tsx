// A remote small enough to build in seconds. Tests edit a copy, and release it as remote-discover.
import { createRemote } from '@portal/shared-ui/core';
import { lazy } from 'react';
import { ListPage } from './ListPage';

export default createRemote({
  routes: [
    { path: '/discover', Component: ListPage },
    {
      path: '/discover/form',
      Component: lazy(() => import(/* webpackChunkName: "form-page" */ './FormPage')),
    },
  ],
  locales: { 'en-US': () => import('./wording'), 'zh-CN': () => import('./wording') },
});
