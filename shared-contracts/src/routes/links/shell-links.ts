import { withQuery } from './address';

export const shellLinks = {
  home: () => '/discover',
  notFound: () => '/notfound',
  login: (redirect?: string) => withQuery('/login', { redirect }),
};
