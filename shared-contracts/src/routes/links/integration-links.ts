export const integrationLinks = {
  channels: () => '/integrations/channels',
  webhooks: () => '/integrations/webhooks',
  webhook: (id: string) => `/integrations/webhooks/${id}`,
};
