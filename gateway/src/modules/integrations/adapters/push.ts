import { generateRequestDetails } from 'web-push';
import { hashToken } from '../../../platform';
import { clip } from '../clip';
import { readPushKeys } from '../contact-methods/push-keys';
import { DeliveryFailure, failureOf } from '../delivery-failure';
import { bodyLines } from '../messages/message';
import { post } from '../post';
import type { Adapter } from './adapter';

// A push service takes 4,096 bytes, and a character may need three.
const MAX_TITLE_LENGTH = 150;
const MAX_BODY_LENGTH = 600;
/** How long the service keeps a message for a phone that is off. */
const KEEP_SECONDS = 24 * 60 * 60;
const MAX_TOPIC_LENGTH = 32;

/** What is sent here, `host/public/service-worker.js` shows. */
export const sendByPush: Adapter = async (services, { address, keys }, message) => {
  const { config, database } = services;
  const ownKeys = await readPushKeys({ db: database.db, config });
  if (!keys || !ownKeys) throw new DeliveryFailure('unreadable_secret');
  const tag = hashToken(message.threadKey ?? message.id).slice(0, MAX_TOPIC_LENGTH);
  const isNews = message.action === 'trigger';
  const notification = {
    title: clip(message.title, MAX_TITLE_LENGTH),
    body: clip(bodyLines(message).join('\n'), MAX_BODY_LENGTH),
    lang: message.language,
    tag,
    renotify: isNews,
    requireInteraction: isNews && message.severity === 'critical',
    data: { url: message.url },
  };
  const operator = config.OPERATOR_EMAIL ?? `operator@${new URL(config.PUBLIC_URL).hostname}`;
  // The library only prepares the request, which then goes through the outbound guard.
  const { headers, body } = generateRequestDetails(
    { endpoint: address, keys },
    JSON.stringify(notification),
    {
      vapidDetails: { subject: `mailto:${operator}`, ...ownKeys },
      TTL: KEEP_SECONDS,
      // An update replaces a trigger that still waits under this topic, so it is as urgent.
      urgency: message.action === 'resolve' ? 'normal' : 'high',
      topic: tag,
    },
  );
  const failed = await failureOf(post(services, { url: address, headers, body }));
  // Push services answer 404, as well as 410, for a subscription that has ended.
  if (failed?.answer.status === 404) throw new DeliveryFailure('gone', failed.failure.detail);
  if (failed) throw failed;
};
