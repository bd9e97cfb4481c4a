import { INCIDENT_HISTORY_DAYS } from '@portal/shared-contracts/status';
import type { Incident } from '@portal/shared-contracts/status';
import { useFormat } from '@portal/shared-ui/core';
import { Badge, Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import styles from './status.module.css';
import { TONES } from './tones';

function IncidentReport({ incident }: { incident: Incident }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { title, impact, components, started_at, resolved_at, updates } = incident;
  const lastedMs = resolved_at && Date.parse(resolved_at) - Date.parse(started_at);

  return (
    <article className={styles.incident}>
      <header>
        <h3>{title}</h3>
        {typeof lastedMs === 'number' ? (
          <Badge>{t('status.resolved', { duration: format.duration(lastedMs) })}</Badge>
        ) : (
          <Badge tone={TONES[impact]}>{t(`status.${impact}`)}</Badge>
        )}
      </header>
      <Muted>{components.map((component) => t(`status.${component}`)).join(' · ')}</Muted>
      <ol>
        {updates.map(({ at, message }, index) => (
          <li key={index}>
            <time dateTime={at}>{format.dateTime(at)}</time>
            <p>{message}</p>
          </li>
        ))}
      </ol>
    </article>
  );
}

export function Incidents({ incidents }: { incidents: Incident[] }): ReactNode {
  const t = useT();
  const reports = (areResolved: boolean): ReactNode[] =>
    incidents
      .filter(({ resolved_at }) => (resolved_at !== null) === areResolved)
      .map((incident) => <IncidentReport key={incident.id} incident={incident} />);
  const [current, past] = [reports(false), reports(true)];

  return (
    <>
      {current.length > 0 && <h2 className={styles.heading}>{t('status.current')}</h2>}
      {current}
      <h2 className={styles.heading}>{t('status.past')}</h2>
      {past.length > 0 ? past : <Muted>{t('status.none', { days: INCIDENT_HISTORY_DAYS })}</Muted>}
    </>
  );
}
