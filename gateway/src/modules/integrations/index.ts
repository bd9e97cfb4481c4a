// Owns the ways out of the portal: a dealer's channels, a person's contact methods, and webhooks.
import { addCatalogue } from '../../platform';
import { channelsFeature } from './channels/routes';
import { contactMethodsFeature } from './contact-methods/routes';
import * as locales from './locales';
import { messagesFeature } from './messages/routes';
import { webhooksFeature } from './webhooks/routes';

declare module '../../platform' {
  interface Catalogues {
    integrations: typeof locales;
  }
}
addCatalogue('integrations', locales);

export const integrationsFeatures = [
  channelsFeature,
  contactMethodsFeature,
  messagesFeature,
  webhooksFeature,
];

export { channelDeleting } from './channels/events';
export { channels } from './channels/tables';
export { findDeliveries } from './messages/history';
export type { Message } from './messages/message';
export { sendMessage } from './messages/send-message';
export { findReach } from './messages/targets';
export { webhookPublisher } from './webhooks/publish';
