import { WORK_PRIORITY_LABELS, WORK_STATE_LABELS } from '@portal/shared-contracts/work-orders';
import type { WorkOrder, WorkPriority, WorkState } from '@portal/shared-contracts/work-orders';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { localTime, useClock } from './local-time';
import { useT } from './locales';

const STATE_TONES: Record<WorkState, Tone> = {
  open: 'warn',
  scheduled: 'neutral',
  on_the_way: 'info',
  on_site: 'info',
  done: 'good',
  cancelled: 'neutral',
};

export function WorkStateBadge({ state }: { state: WorkState }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{useLabels(WORK_STATE_LABELS).of(state)}</Badge>;
}

/** Only a priority that calls for something is shown. */
export function PriorityBadge({ priority }: { priority: WorkPriority }): ReactNode {
  const labels = useLabels(WORK_PRIORITY_LABELS);
  if (priority !== 'urgent' && priority !== 'high') return null;
  return <Badge tone={priority === 'urgent' ? 'bad' : 'warn'}>{labels.of(priority)}</Badge>;
}

export function ClashBadge({ order }: { order: WorkOrder }): ReactNode {
  const t = useT();
  return order.clashes && <Badge tone="bad">{t('work.clash')}</Badge>;
}

/** With the site's own time where that differs. */
export function VisitTime({ order }: { order: WorkOrder }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { timeZone, span, weekday } = useClock();
  const { starts_at: start, site } = order;
  if (!start) return t('work.no-time');
  const { day, time } = localTime(start, timeZone);
  const isElsewhere = localTime(start, site.timezone).time !== time;
  const atSite = isElsewhere && t('work.at-site', { time: format.timeIn(start, site.timezone) });

  return (
    <TwoLines detail={[span(order), atSite].filter(Boolean).join(' · ')}>
      {weekday(day)} <ClashBadge order={order} />
    </TwoLines>
  );
}
