import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { Alert } from '@portal/shared-contracts/alerts';
import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import { useLabels, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field } from '@portal/shared-ui/form';
import { Muted, useWrite } from '@portal/shared-ui/page';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import type { ActionDialogProps } from '../actions/action-dialog';
import { useT } from './locales';
import { BLANK_WORK, toInput, WorkFields } from './WorkFields';
import type { WorkValues } from './WorkFields';

const placeOf = ({ site, customer }: Alert): string => `${site.name} · ${customer.name}`;

/** A work order is one visit, so alerts at several sites make one for each. */
export default function AlertWorkDialog({ alerts, onClose }: ActionDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const toast = useToast();
  const names = useLabels(ALERT_NAME_LABELS);
  const places = new Map(alerts.map((alert) => [alert.site.id, placeOf(alert)]));
  // By site. Trying again after a refusal makes only those that are still missing.
  const made = useRef(new Map<string, string>());
  const faults = [
    ...new Set(alerts.map(({ type, device }) => names.of(alertName(type, device.kind)))),
  ];
  const title = alerts.length === 1 ? `${faults[0]}: ${alerts[0]?.device.name}` : faults.join(', ');
  const isCritical = alerts.some(({ severity }) => severity === 'critical');

  async function create(values: WorkValues): Promise<void> {
    for (const siteId of [...places.keys()].filter((id) => !made.current.has(id))) {
      const alertIds = alerts.filter(({ site }) => site.id === siteId).map(({ id }) => id);
      const { number } = await write('POST /cf/v1/dealer-management/work_orders', {
        body: { ...toInput(values), site_id: siteId, alert_ids: alertIds },
      });
      made.current.set(siteId, number);
    }
    toast.success(t('work.made', { numbers: [...made.current.values()].join(', ') }));
  }

  return (
    <FormDialog<WorkValues>
      title={t('work.new')}
      width={680}
      submitLabel={t('work.create')}
      initialValues={{
        ...BLANK_WORK,
        title: title.slice(0, WORK_LIMITS.title),
        priority: isCritical ? 'urgent' : 'normal',
      }}
      onClose={onClose}
      onSubmit={create}
    >
      <WorkFields>
        <Field label={t('work.where')}>
          {[...places].map(([id, place]) => (
            <div key={id}>{place}</div>
          ))}
          <Muted>{t(places.size > 1 ? 'work.one-per-site' : 'work.acknowledges')}</Muted>
        </Field>
      </WorkFields>
    </FormDialog>
  );
}
