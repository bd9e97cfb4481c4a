import { ALERT_EVENT_TYPES } from '@portal/shared-contracts/alerts';
import type { AlertDelivery, AlertEvent } from '@portal/shared-contracts/alerts';
import { useFormat, useLanguage } from '@portal/shared-ui/core';
import { TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { MailingEntry, toMailings } from './deliveries';
import styles from './detail.module.css';

function EventEntry({ event }: { event: AlertEvent }): ReactNode {
  const t = useT();
  const format = useFormat();
  const people = new Intl.ListFormat(useLanguage());

  function describe({ type, names, until }: AlertEvent): string {
    if (!ALERT_EVENT_TYPES.includes(type)) return type;
    if (type.startsWith('mailed_') && names.length === 0) return t('event.mailed-nobody');
    return t(`event.${type}`, {
      names: people.format(names),
      until: until ? format.dateTime(until) : '',
    });
  }

  return (
    <li data-type={event.type}>
      <TwoLines detail={[format.dateTime(event.at), event.author].filter(Boolean).join(' · ')}>
        {describe(event)}
      </TwoLines>
      {event.note && <p className={styles.note}>{event.note}</p>}
    </li>
  );
}

interface TimelineProps {
  began: string;
  events?: AlertEvent[];
  deliveries?: AlertDelivery[];
}

/** What happened and what was sent, newest first. */
export function Timeline({ began, events = [], deliveries = [] }: TimelineProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const entries = [
    ...toMailings(deliveries).map((mailing) => ({
      at: mailing[0].at,
      entry: <MailingEntry key={mailing[0].id} mailing={mailing} />,
    })),
    ...events.map((event) => ({
      at: event.at,
      entry: <EventEntry key={event.id} event={event} />,
    })),
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));

  return (
    <ol className={styles.timeline}>
      {entries.map(({ entry }) => entry)}
      <li data-type="began">
        <TwoLines detail={format.dateTime(began)}>{t('event.began')}</TwoLines>
      </li>
    </ol>
  );
}
