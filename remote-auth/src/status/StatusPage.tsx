import { SECOND_MS } from '@portal/shared-contracts/rules';
import { COMPONENTS, worstOf } from '@portal/shared-contracts/status';
import type { Condition } from '@portal/shared-contracts/status';
import { Alert, Link, useFormat } from '@portal/shared-ui/core';
import { Badge, LoadingState, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { backToLogin } from '../login/login-draft';
import { PublicLayout } from '../public/PublicLayout';
import { Incidents } from './Incidents';
import styles from './status.module.css';
import { TONES } from './tones';

const REFRESH_MS = 30 * SECOND_MS;
const ALERT_TYPES = {
  operational: 'success',
  degraded: 'warning',
  outage: 'error',
  unknown: 'info',
} as const;

export default function StatusPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const read = useRead('GET /api/v1/web/status', {}, { refetchIntervalMs: REFRESH_MS });
  // An earlier answer says nothing about now.
  const status = read.isError ? undefined : read.data;
  const overall = status ? worstOf(status.components.map(({ condition }) => condition)) : 'unknown';
  const conditionOf = (component: string): Condition | 'unknown' =>
    status?.components.find(({ id }) => id === component)?.condition ?? 'unknown';

  return (
    <PublicLayout
      wide
      title={t('status.title')}
      intro={status && t('status.checked', { time: format.dateTime(status.checked_at) })}
      links={<Link to={backToLogin()}>{t('public.to-login')}</Link>}
    >
      {read.isPending && !read.isFetched ? (
        <LoadingState />
      ) : (
        <>
          <Alert type={ALERT_TYPES[overall]} showIcon title={t(`status.overall.${overall}`)} />
          <dl className={styles.components}>
            {COMPONENTS.map((component) => (
              <div key={component}>
                <dt>{t(`status.${component}`)}</dt>
                <dd>
                  <Badge tone={TONES[conditionOf(component)]}>
                    {t(`status.${conditionOf(component)}`)}
                  </Badge>
                </dd>
              </div>
            ))}
          </dl>
          {read.data?.incidents && <Incidents incidents={read.data.incidents} />}
        </>
      )}
    </PublicLayout>
  );
}
