import type { Language } from '@portal/shared-contracts/i18n';
import { DELIVERY_KIND_LABELS } from '@portal/shared-contracts/integrations';
import type { DeliveryKind } from '@portal/shared-contracts/integrations';
import { addToOutbox } from '../../../platform';
import type { Config, Services } from '../../../platform';
import { bodyLines } from '../messages/message';
import { isExampleAddress } from '../web-address';
import type { Adapter, Destination, Outgoing } from './adapter';
import { sendByMail } from './mail';
import { sendToPagerDuty } from './pagerduty';
import { sendByPush } from './push';
import { sendToSlack } from './slack';
import { sendBySms } from './sms';
import { sendToTeams } from './teams';

const ADAPTERS: Record<DeliveryKind, Adapter> = {
  mail: sendByMail,
  slack: sendToSlack,
  teams: sendToTeams,
  pagerduty: sendToPagerDuty,
  sms: sendBySms,
  push: sendByPush,
};

export const usesOutbox = (config: Config): boolean => config.demo && config.DEMO_OUTBOX;

export const outboxRecipient = (kind: DeliveryKind, name: string, language: Language): string =>
  `${DELIVERY_KIND_LABELS[kind][language]}: ${name}`;

/** One attempt, by the kind's adapter or into the demo's outbox. Mail finds the outbox by itself. */
export function dispatch(
  services: Services,
  { kind, recipientName }: { kind: DeliveryKind; recipientName: string },
  to: Destination,
  message: Outgoing,
): Promise<void> {
  const { config, database, clock } = services;
  const staysInDemo = usesOutbox(config) || (config.demo && isExampleAddress(to.address));
  if (kind === 'mail' || !staysInDemo) return ADAPTERS[kind](services, to, message);

  return addToOutbox(database.db, {
    id: message.id,
    recipient: outboxRecipient(kind, kind === 'sms' ? to.address : recipientName, message.language),
    subject: message.title,
    text: [...bodyLines(message), message.url].join('\n'),
    html: '',
    createdAt: clock(),
  });
}
