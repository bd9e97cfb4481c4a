import { customerLinks } from '@portal/shared-contracts/routes';
import { WORK_PRIORITY_LABELS } from '@portal/shared-contracts/work-orders';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Link, useLabels } from '@portal/shared-ui/core';
import { Columns, Details, Gated, Page, Section, Stack } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import { VisitTime, WorkStateBadge } from '../work-orders/parts';
import { Devices } from './Devices';
import styles from './job.module.css';
import { Place } from './Place';
import { Timeline } from './Timeline';
import { useJob } from './use-job';
import { VisitActions } from './VisitActions';

interface JobScreenProps extends Pick<ComponentProps<typeof Page>, 'back' | 'actions'> {
  order: WorkOrderDetail;
  notice?: ReactNode;
}

/** One work order, for the dispatcher at a desk and for the technician on site. */
export function JobScreen({ order, notice, ...page }: JobScreenProps): ReactNode {
  const t = useT();
  const priorities = useLabels(WORK_PRIORITY_LABELS);
  const job = useJob(order);
  const { number, title, description, customer, assignee } = order;

  return (
    <Page
      {...page}
      title={title}
      badge={<WorkStateBadge state={job.state} />}
      description={
        <>
          {number} · <Link to={customerLinks.customer(customer.id)}>{customer.name}</Link>
        </>
      }
    >
      {notice}
      <Columns minWidth={420}>
        <Stack>
          <Section>
            <Details
              items={[
                [t('work.when'), <VisitTime key="when" order={order} />],
                [t('work.technician'), assignee?.name ?? t('work.nobody-yet')],
                [t('work.priority'), priorities.of(order.priority)],
              ]}
            />
            {description && description !== title && <p className={styles.notes}>{description}</p>}
          </Section>
          <Place order={order} />
          <Devices order={order} />
        </Stack>
        <Stack>
          <Gated gate="editWorkOrders">
            <VisitActions order={order} job={job} />
          </Gated>
          <Section title={t('job.timeline')}>
            <Timeline entries={job.entries} />
          </Section>
        </Stack>
      </Columns>
    </Page>
  );
}
