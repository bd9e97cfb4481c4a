import { segment } from './address';

export const discoverLinks = {
  discover: () => '/discover',
  resource: (id: string) => `/discover/resources/${segment(id)}`,
  trials: () => '/discover/trials',
  deals: () => '/discover/deals',
};
