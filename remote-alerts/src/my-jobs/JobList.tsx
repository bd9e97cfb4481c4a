import type { ResultOf } from '@portal/shared-contracts/api';
import { workLinks } from '@portal/shared-contracts/routes';
import type { WorkOrderDetail, WorkState } from '@portal/shared-contracts/work-orders';
import { Alert, Link, useFormat } from '@portal/shared-ui/core';
import { EmptyState, Muted, Page, Row, Section, TwoLines } from '@portal/shared-ui/page';
import { CalendarCheck } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { DeviceState } from '../job/Devices';
import { GettingThere } from '../job/Place';
import { Timeline } from '../job/Timeline';
import { isWaiting, stateOf, useOwnEntries } from '../job/use-job';
import type { Entry } from '../job/use-job';
import { localTime, useClock } from '../work-orders/local-time';
import { useT } from '../work-orders/locales';
import { PriorityBadge, VisitTime, WorkStateBadge } from '../work-orders/parts';
import styles from './jobs.module.css';

const GROUPS = ['today', 'later', 'unscheduled'] as const;
const DEVICES_SHOWN = 3;

function JobCard({ order, state }: { order: WorkOrderDetail; state: WorkState }): ReactNode {
  const { id, title, customer, site, devices, access_notes: notes } = order;
  return (
    <li className={styles.card} data-row-key={id}>
      <div className={styles.top}>
        {order.starts_at && <VisitTime order={order} />}
        <Row>
          <PriorityBadge priority={order.priority} />
          <WorkStateBadge state={state} />
        </Row>
      </div>
      <Link className={styles.title} to={workLinks.myJob(id)}>
        {title}
      </Link>
      <TwoLines detail={site.address}>
        {customer.name} · {site.name}
      </TwoLines>
      {notes && <Muted>{notes}</Muted>}
      {devices.slice(0, DEVICES_SHOWN).map((device) => (
        <div key={device.id}>
          {device.name} <DeviceState device={device} />
        </div>
      ))}
      <GettingThere order={order} />
    </li>
  );
}

function OutboxNotices({ own }: { own: Entry[] }): ReactNode {
  const t = useT();
  const waiting = own.filter(isWaiting).length;
  const late = own.filter(({ is_late }) => is_late).length;
  const refused = own.filter(({ write }) => write?.refusal);
  return (
    <>
      {waiting > 0 && (
        <Alert
          role="status"
          type="warning"
          showIcon
          title={t('jobs.waiting', { count: waiting })}
        />
      )}
      {late > 0 && (
        <Alert role="status" type="info" showIcon title={t('jobs.late', { count: late })} />
      )}
      {refused.length > 0 && (
        <Section title={t('jobs.refused')}>
          <Timeline entries={refused} />
        </Section>
      )}
    </>
  );
}

interface JobListProps {
  jobs: ResultOf<'GET /cf/v1/dealer-management/my_jobs'>;
  isKept: boolean;
}

export function JobList({ jobs: { results, total, read_at }, isKept }: JobListProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const own = useOwnEntries();
  const { timeZone } = useClock();
  const [today] = useState(() => localTime(Date.now(), timeZone).day);

  /** A visit that was missed is still to be made today. */
  function groupOf({ starts_at }: WorkOrderDetail): (typeof GROUPS)[number] {
    if (!starts_at) return 'unscheduled';
    return localTime(starts_at, timeZone).day > today ? 'later' : 'today';
  }

  return (
    <Page
      narrow
      title={t('jobs.title')}
      description={t(isKept ? 'jobs.kept' : 'jobs.as-of', { time: format.dateTime(read_at) })}
    >
      <OutboxNotices own={own} />
      {results.length === 0 && (
        <Section>
          <EmptyState
            icon={<CalendarCheck />}
            title={t('jobs.empty')}
            description={t('jobs.empty-hint')}
          />
        </Section>
      )}
      {GROUPS.map((group) => {
        const orders = results.filter((order) => groupOf(order) === group);
        return (
          orders.length > 0 && (
            <section key={group} className={styles.group} aria-label={t(`jobs.${group}`)}>
              <h2>{t(`jobs.${group}`)}</h2>
              <ul>
                {orders.map((order) => (
                  <JobCard key={order.id} order={order} state={stateOf(order, own)} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {total > results.length && <Muted>{t('jobs.more', { count: total - results.length })}</Muted>}
    </Page>
  );
}
