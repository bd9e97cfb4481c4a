import { workLinks } from '@portal/shared-contracts/routes';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Alert, Navigate } from '@portal/shared-ui/core';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { JobScreen } from '../job/JobScreen';
import { stateOf, useOwnEntries } from '../job/use-job';
import { useT } from '../work-orders/locales';

/** A job that leaves the list stays on screen, so that nothing being typed is lost with it. */
export function MyJob({ id, jobs }: { id: string; jobs: WorkOrderDetail[] }): ReactNode {
  const t = useT();
  const own = useOwnEntries();
  const listed = jobs.find((job) => job.id === id);
  const [order, setOrder] = useState(listed);
  if (listed && listed !== order) setOrder(listed);
  if (!order) return <Navigate replace to={workLinks.myJobs()} />;

  const isDone = stateOf(order, own) === 'done';
  const notice = isDone ? (
    <Alert type="success" showIcon title={t('jobs.done')} />
  ) : (
    !listed && <Alert type="warning" showIcon title={t('jobs.gone')} />
  );
  return (
    <JobScreen
      order={order}
      notice={notice}
      back={{ to: workLinks.myJobs(), label: t('jobs.title') }}
    />
  );
}
