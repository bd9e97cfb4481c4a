import { ALERT_EVENT_TYPES } from '@portal/shared-contracts/alerts';
import type { AlertDetail, AlertEvent } from '@portal/shared-contracts/alerts';
import { useFormat, useLanguage } from '@portal/shared-ui/core';
import { TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './detail.module.css';

export function Timeline({ alert }: { alert: AlertDetail }): ReactNode {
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
    <ol className={styles.timeline}>
      {alert.timeline.map((event) => (
        <li key={event.id} data-type={event.type}>
          <TwoLines detail={[format.dateTime(event.at), event.author].filter(Boolean).join(' · ')}>
            {describe(event)}
          </TwoLines>
          {event.note && <p className={styles.note}>{event.note}</p>}
        </li>
      ))}
      <li data-type="began">
        <TwoLines detail={format.dateTime(alert.opened_at)}>{t('event.began')}</TwoLines>
      </li>
    </ol>
  );
}
