import type MainLayout from './MainLayout';

/** The public pages do without the menu and all that goes with it. */
export const loadLayout = (): Promise<{ default: typeof MainLayout }> =>
  import(/* webpackChunkName: "layout" */ './MainLayout');
