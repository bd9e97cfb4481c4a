import type MainLayout from './MainLayout';

/** Loaded on demand, because the public pages have no menu. */
export const loadLayout = (): Promise<{ default: typeof MainLayout }> =>
  import(/* webpackChunkName: "layout" */ './MainLayout');
