import type { PaymentAccount } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { Button, LinkButton, onDemand, useFormat } from '@portal/shared-ui/core';
import { Badge, Row, Section } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './steps.module.css';

const EnableDialog = onDemand(() => import('./EnableDialog'));

export function EnableStep({ account }: { account: PaymentAccount }): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const [isConfirming, setIsConfirming] = useState(false);
  const isReady = account.state === 'active' && account.consent !== null;

  if (account.enabled_at)
    return (
      <Section title={t('enable.title')} actions={<Badge tone="good">{t('enable.enabled')}</Badge>}>
        <div className={styles.step}>
          <p>
            {t('enable.record', {
              day: date(account.enabled_at),
              zone: formatTimeZone(account.time_zone ?? ''),
            })}
          </p>
          <Row>
            <LinkButton to={revenueLinks.subscriptionPlans()}>
              {t('subscriptions.title')}
            </LinkButton>
          </Row>
        </div>
      </Section>
    );

  return (
    <Section title={t('enable.title')}>
      <div className={styles.step}>
        <p>{t(isReady ? 'enable.ready' : 'enable.blocked')}</p>
        <Row>
          <Button type="primary" disabled={!isReady} onClick={() => setIsConfirming(true)}>
            {t('enable.open')}
          </Button>
        </Row>
      </div>
      {isConfirming && <EnableDialog onClose={() => setIsConfirming(false)} />}
    </Section>
  );
}
