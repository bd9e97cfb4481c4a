import type { AlertDelivery } from '@portal/shared-contracts/alerts';
import {
  DELIVERY_KIND_LABELS,
  DELIVERY_STATE_LABELS,
  FAILURE_LABELS,
} from '@portal/shared-contracts/integrations';
import type { DeliveryState } from '@portal/shared-contracts/integrations';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, Muted, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './detail.module.css';

const TONES: Record<DeliveryState, Tone> = { delivered: 'good', pending: 'warn', failed: 'bad' };

/** Messages of one kind that went out in the same minute. */
export type Mailing = [AlertDelivery, ...AlertDelivery[]];

const minuteOf = ({ at }: AlertDelivery): string => at.slice(0, 'yyyy-mm-ddThh:mm'.length);

export function toMailings(deliveries: AlertDelivery[]): Mailing[] {
  const mailings: Mailing[] = [];
  for (const delivery of deliveries) {
    const mailing = mailings.find(
      ([first]) => first.action === delivery.action && minuteOf(first) === minuteOf(delivery),
    );
    if (mailing) mailing.push(delivery);
    else mailings.push([delivery]);
  }
  return mailings;
}

function DeliveryLine({ delivery }: { delivery: AlertDelivery }): ReactNode {
  const t = useT();
  const kinds = useLabels(DELIVERY_KIND_LABELS);
  const states = useLabels(DELIVERY_STATE_LABELS);
  const reasons = useLabels(FAILURE_LABELS);
  const { recipient, kind, state, failure } = delivery;
  const trouble = failure && [
    reasons.of(failure.reason),
    failure.detail,
    state === 'pending' && t('delivery.retrying'),
  ];
  return (
    <div className={styles.delivery}>
      <TwoLines detail={trouble?.filter(Boolean).join(' · ')}>
        {recipient} <Muted>{kinds.of(kind)}</Muted>
      </TwoLines>
      <Badge tone={TONES[state]}>{states.of(state)}</Badge>
    </div>
  );
}

/** An entry of a timeline. */
export function MailingEntry({ mailing }: { mailing: Mailing }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [{ at, action }] = mailing;
  return (
    <li data-type={mailing.some(({ failure }) => failure) ? 'undelivered' : 'sent'}>
      <TwoLines detail={format.dateTime(at)}>{t(`delivery.${action}`)}</TwoLines>
      {mailing.map((delivery) => (
        <DeliveryLine key={delivery.id} delivery={delivery} />
      ))}
    </li>
  );
}
