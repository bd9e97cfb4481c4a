import { segment } from './address';

export const integrationLinks = {
  channels: () => '/users/channels',
  webhooks: () => '/users/webhooks',
  webhook: (id: string) => `/users/webhooks/${segment(id)}`,
};
