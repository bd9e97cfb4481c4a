import { workLinks } from '@portal/shared-contracts/routes';
import { Link } from '@portal/shared-ui/core';
import { Row, Section, TwoLines, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { VisitTime, WorkStateBadge } from './parts';

/** Who is being sent about an alert. */
export function AlertWork({ alertId }: { alertId: string }): ReactNode {
  const t = useT();
  const { data } = useRead(
    'GET /cf/v1/dealer-management/work_orders',
    { query: { alertId } },
    { live: ['work'] },
  );
  if (!data?.results.length) return null;

  return (
    <Section title={t('work.title')}>
      {data.results.map((order) => (
        <Row key={order.id}>
          <TwoLines detail={order.assignee?.name ?? t('work.nobody-yet')}>
            <Link to={workLinks.workOrder(order.id)}>
              {order.number} {order.title}
            </Link>
          </TwoLines>
          <WorkStateBadge state={order.state} />
          {order.starts_at && <VisitTime order={order} />}
        </Row>
      ))}
    </Section>
  );
}
