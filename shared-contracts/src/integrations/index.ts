export type { Channel } from './channel-operations';
export type { ContactMethods } from './contact-operations';
export type { Failure } from './fields';
export * from './labels';
export * from './states';
export * from './webhook-events';
export type { Webhook, WebhookDelivery } from './webhook-operations';
