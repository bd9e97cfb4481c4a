import { hashToken } from '../../../platform';
import { clip } from '../clip';
import { bodyLines } from '../messages/message';
import { asJson, post } from '../post';
import type { Adapter } from './adapter';

const MAX_SUMMARY_LENGTH = 1024;
/** Far below the 512 KB that an event may have. */
const MAX_DETAILS_LENGTH = 20_000;

const EVENT_URLS = {
  us: 'https://events.pagerduty.com/v2/enqueue',
  eu: 'https://events.eu.pagerduty.com/v2/enqueue',
};
const SEVERITIES = { critical: 'critical', major: 'error', minor: 'warning', info: 'info' };
/** A trigger under the key of an open alert adds to that alert, and pages nobody again. */
const EVENT_ACTIONS = {
  trigger: 'trigger',
  update: 'trigger',
  acknowledge: 'acknowledge',
  resolve: 'resolve',
};

/** Sends an event to the Events API v2. */
export const sendToPagerDuty: Adapter = (services, { address, region = 'us' }, message) => {
  const { PAGERDUTY_EVENTS_URL, PUBLIC_URL } = services.config;
  const action = EVENT_ACTIONS[message.action];
  const alert = {
    payload: {
      summary: clip(message.title, MAX_SUMMARY_LENGTH),
      source: new URL(PUBLIC_URL).host,
      severity: SEVERITIES[message.severity],
      custom_details: { details: clip(bodyLines(message).join('\n'), MAX_DETAILS_LENGTH) },
    },
    client: 'Kestrel Partner Portal',
    client_url: message.url,
    links: [{ href: message.url, text: message.link.label }],
  };
  const event = {
    routing_key: address,
    event_action: action,
    // Hashed, because it may have at most 255 characters.
    dedup_key: hashToken(message.threadKey ?? message.id),
    ...(action === 'trigger' && alert),
  };
  return post(services, { url: PAGERDUTY_EVENTS_URL ?? EVENT_URLS[region], ...asJson(event) });
};
