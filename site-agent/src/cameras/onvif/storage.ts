import type { Access } from '../access';
import { inRange } from '../values';
import type { Call, OnvifClient } from './client';
import { EVENTS, SEARCH } from './services';
import { escapeXml, findAll, textAt } from './xml';

const DAY_MS = 86_400_000;
/** A longer span comes from a clock that was once unset. */
const MAX_RECORDING_DAYS = 3650;

const NOTIFICATION = 'http://docs.oasis-open.org/wsn/b-2';
const UNSUBSCRIBE = 'http://docs.oasis-open.org/wsn/bw-2/SubscriptionManager/UnsubscribeRequest';
const STORAGE_FAILURES =
  `<Filter><TopicExpression xmlns="${NOTIFICATION}" xmlns:tns1="http://www.onvif.org/ver10/topics"` +
  ' Dialect="http://www.onvif.org/ver10/tev/topicExpression/ConcreteSet">' +
  'tns1:Device/HardwareFailure/StorageFailure</TopicExpression></Filter>' +
  '<InitialTerminationTime>PT60S</InitialTerminationTime>';

export async function readRecordingDays(
  client: OnvifClient,
  address: string,
  access: Access,
): Promise<number | undefined> {
  const reply = await client.call(
    { operation: 'GetRecordingSummary', namespace: SEARCH, address },
    access,
  );
  if (textAt(reply, 'Summary/NumberRecordings') === '0') return 0;
  const time = (name: string): number => Date.parse(textAt(reply, `Summary/${name}`) ?? '');
  const days = (time('DataUntil') - time('DataFrom')) / DAY_MS;
  return inRange(Math.round(days * 10) / 10, 0, MAX_RECORDING_DAYS);
}

/** ONVIF has no call for a card's state. It has an event, whose present value a new subscriber gets. */
export async function readCardFailed(
  client: OnvifClient,
  events: string,
  access: Access,
): Promise<boolean | undefined> {
  const { result, text } = await client.exchange(
    {
      operation: 'CreatePullPointSubscription',
      namespace: EVENTS,
      address: events,
      content: STORAGE_FAILURES,
      action: `${EVENTS}/EventPortType/CreatePullPointSubscriptionRequest`,
    },
    access,
  );
  const address = textAt(result, 'SubscriptionReference/Address') ?? events;
  // WS-Addressing wants these sent back as they came.
  const parameters =
    /ReferenceParameters>(.{0,2000}?)<\/[\w-]*:?ReferenceParameters/s.exec(text)?.[1] ?? '';
  const toSubscription = (action: string): Partial<Call> => ({
    address,
    action,
    header: `<a:Action>${action}</a:Action><a:To>${escapeXml(address)}</a:To>${parameters}`,
  });

  try {
    const pulled = await client.call(
      {
        ...toSubscription(`${EVENTS}/PullPointSubscription/PullMessagesRequest`),
        operation: 'PullMessages',
        namespace: EVENTS,
        content: '<Timeout>PT2S</Timeout><MessageLimit>100</MessageLimit>',
      },
      access,
    );
    const states = findAll(pulled, 'NotificationMessage')
      .filter((message) => textAt(message, 'Topic')?.endsWith('StorageFailure'))
      .flatMap((message) => findAll(message, 'Message/Message/Data/SimpleItem'))
      .filter((item) => item.$?.Name === 'Failed');
    if (states.length === 0) return undefined;
    return states.some((item) => /^(true|1)$/i.test(item.$?.Value ?? ''));
  } finally {
    // A camera has room for few subscriptions. Should this fail, ours ends within a minute.
    await client
      .call(
        { ...toSubscription(UNSUBSCRIBE), operation: 'Unsubscribe', namespace: NOTIFICATION },
        access,
      )
      .catch(() => undefined);
  }
}
