import { WINDOW_REPEAT_LABELS } from '@portal/shared-contracts/alerts';
import type { MaintenanceWindow } from '@portal/shared-contracts/alerts';
import { MINUTE_MS, formatTimeZone } from '@portal/shared-contracts/rules';
import { Button, onDemand, useFormat, useLabels, useLanguage } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Badge, FirstCustomerButton, Gated, TwoLines, useWrite } from '@portal/shared-ui/page';
import { Plus, Wrench } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { SiteName } from '../parts/alert-values';
import { AlertsPage } from '../parts/AlertsPage';
import { usePlaceFilters } from '../parts/places';
import { useWeekdays } from './use-weekdays';

const WINDOWS = 'GET /cf/v1/dealer-management/maintenance_windows';
/** Windows begin and end by the clock, which nothing announces. */
const CLOCK_CHECK_MS = MINUTE_MS / 4;

const WindowDialog = onDemand(() => import('./WindowDialog'));
const ConfirmDialog = onDemand(() => import('../parts/ConfirmDialog'));

function Schedule({ planned }: { planned: MaintenanceWindow }): ReactNode {
  const t = useT();
  const format = useFormat();
  const weekdays = useWeekdays().filter(({ value }) => planned.weekdays.includes(value));
  const days = {
    once: format.day(planned.first_day),
    daily: useLabels(WINDOW_REPEAT_LABELS).of('daily'),
    weekly: new Intl.ListFormat(useLanguage()).format(weekdays.map(({ label }) => label)),
  };
  return (
    <TwoLines
      detail={`${format.duration(planned.duration_minutes * MINUTE_MS)} · ${formatTimeZone(planned.site.timezone)}`}
    >
      {t('window.at', { days: days[planned.repeat], time: planned.start_time })}
    </TwoLines>
  );
}

function Next({ next }: Pick<MaintenanceWindow, 'next'>): ReactNode {
  const t = useT();
  const format = useFormat();
  if (!next) return <Badge>{t('window.over')}</Badge>;
  if (!next.active) return format.dateTime(next.starts_at);
  return (
    <TwoLines detail={t('window.until', { time: format.dateTime(next.ends_at) })}>
      <Badge tone="info">{t('window.active')}</Badge>
    </TwoLines>
  );
}

export default function MaintenancePage(): ReactNode {
  const t = useT();
  const write = useWrite();
  const [editing, setEditing] = useState<{ planned?: MaintenanceWindow }>();
  const [deleting, setDeleting] = useState<MaintenanceWindow>();

  const columns: ColumnOf<typeof WINDOWS>[] = [
    { title: t('window.name'), sort: 'name', render: ({ name }) => <strong>{name}</strong> },
    {
      title: t('alert.site'),
      summary: true,
      render: ({ site, customer }) => (
        <TwoLines detail={customer.name}>
          <SiteName site={site} />
        </TwoLines>
      ),
    },
    { title: t('window.schedule'), render: (planned) => <Schedule planned={planned} /> },
    {
      title: t('window.next'),
      main: true,
      noWrap: true,
      render: ({ next }) => <Next next={next} />,
    },
    {
      title: t('ui.actions'),
      actions: true,
      render: (planned) => (
        <>
          <Button type="link" size="small" onClick={() => setEditing({ planned })}>
            {t('ui.edit')}
          </Button>
          <Button type="link" size="small" danger onClick={() => setDeleting(planned)}>
            {t('ui.delete')}
          </Button>
        </>
      ),
    },
  ];

  return (
    <AlertsPage
      description={t('window.description')}
      actions={
        <Gated gate="handleAlerts">
          <Button type="primary" icon={<Plus />} onClick={() => setEditing({})}>
            {t('window.plan')}
          </Button>
        </Gated>
      }
    >
      <DataList
        editGate="handleAlerts"
        operation={WINDOWS}
        label={t('tab.maintenance')}
        searchLabel={t('window.search')}
        live={['alerts']}
        refetchIntervalMs={CLOCK_CHECK_MS}
        filters={usePlaceFilters()}
        columns={columns}
        empty={{
          icon: <Wrench />,
          title: t('window.empty'),
          description: t('window.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
      {editing && <WindowDialog {...editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          title={t('window.delete')}
          prompt={t('window.delete-prompt', { name: deleting.name, site: deleting.site.name })}
          submitLabel={t('ui.delete')}
          action={() =>
            write('DELETE /cf/v1/dealer-management/maintenance_windows/{id}', {
              params: { id: deleting.id },
            })
          }
          onClose={() => setDeleting(undefined)}
        />
      )}
    </AlertsPage>
  );
}
