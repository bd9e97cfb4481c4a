import type { Plan } from '@portal/shared-contracts/revenue';
import { useFormat } from '@portal/shared-ui/core';
import { Badge, Muted, Row, Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './PlanCard.module.css';

export function PlanCard({ plan }: { plan: Plan }): ReactNode {
  const t = useT();
  const { money, percent } = useFormat();
  const margin = percent(1 - plan.platform_rate_bps / 10_000);

  return (
    <Section>
      <Row>
        <h2 className={styles.name}>{plan.name}</h2>
        {plan.is_default && <Badge tone="info">{t('plan.default')}</Badge>}
      </Row>
      <p className={styles.price}>
        <strong>{money(plan.price)}</strong> <Muted>{t('plan.unit')}</Muted>
        <br />
        {t('plan.margin', { amount: money(plan.dealer_net), margin })}
      </p>
      <Muted>{plan.description}</Muted>
    </Section>
  );
}
