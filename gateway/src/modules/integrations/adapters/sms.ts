import { OUTBOUND_TIMEOUT_MS } from '../../../platform';
import type { Config, Services } from '../../../platform';
import { clip } from '../clip';
import { DeliveryFailure } from '../delivery-failure';
import { bodyLines } from '../messages/message';
import { networkFailure, reasonForStatus } from '../post';
import type { Adapter } from './adapter';

/** Twilio takes 1,600 characters, but charges for each part of 67 or 153, and advises 320. */
const MAX_LENGTH = 320;
const MIN_TEXT_LENGTH = 160;
/** Twilio answers it with 400, although it passes. */
const SENDER_QUEUE_FULL = 21_611;

export const hasSmsService = (config: Config): boolean => config.TWILIO_ACCOUNT_SID !== undefined;

function twilioFailure(error: unknown): DeliveryFailure {
  const { status, code, message } = error as { status?: number; code?: number; message: string };
  if (!status) return networkFailure(error);
  const reason = code === SENDER_QUEUE_FULL ? 'rate_limited' : reasonForStatus(status);
  return new DeliveryFailure(reason, `Twilio ${code ?? status}: ${message}`);
}

export async function sendText({ config }: Services, to: string, body: string): Promise<void> {
  const { TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM, TWILIO_API_URL } = config;
  if (!TWILIO_ACCOUNT_SID || !TWILIO_FROM) throw new DeliveryFailure('not_set_up');
  // The SDK is large, and many gateways never need it.
  const { default: twilio } = await import('twilio');
  const client = twilio(TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, {
    timeout: OUTBOUND_TIMEOUT_MS,
    keepAlive: false,
  });
  if (TWILIO_API_URL) client.api.baseUrl = TWILIO_API_URL;
  const sender = TWILIO_FROM.startsWith('MG')
    ? { messagingServiceSid: TWILIO_FROM }
    : { from: TWILIO_FROM };
  await client.messages.create({ to, body, ...sender }).catch((error: unknown) => {
    throw twilioFailure(error);
  });
}

export const sendBySms: Adapter = (services, { address }, message) => {
  const room = Math.max(MAX_LENGTH - message.url.length - 1, MIN_TEXT_LENGTH);
  const text = clip([message.title, ...bodyLines(message)].join('\n'), room);
  return sendText(services, address, `${text}\n${message.url}`);
};
