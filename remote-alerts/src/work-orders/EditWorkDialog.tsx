import { isApiError } from '@portal/shared-contracts/api';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { usePreferences } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { localTime } from './local-time';
import { useT } from './locales';
import { BLANK_WORK, DevicesField, toInput, WorkFields } from './WorkFields';
import type { WorkValues } from './WorkFields';

function valuesOf(order: WorkOrderDetail, timeZone: string): WorkValues {
  const { title, description, priority, duration_minutes, assignee, devices, starts_at } = order;
  return {
    ...{ ...BLANK_WORK, title, description, priority, duration_minutes },
    ...(starts_at && localTime(starts_at, timeZone)),
    assignee_id: assignee?.id,
    device_ids: devices.map(({ id }) => id),
  };
}

export default function EditWorkDialog({
  order,
  onClose,
}: {
  order: WorkOrderDetail;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const write = useWrite();
  const { timeZone } = usePreferences();
  const [opened] = useState(order);
  const [isWarned, setIsWarned] = useState(false);
  const initialValues = valuesOf(opened, timeZone);

  /** Only what was changed here is sent, so that saving again keeps the other person's changes. */
  async function save(values: WorkValues): Promise<void> {
    const before: Record<string, unknown> = toInput(initialValues);
    const changed = Object.entries(toInput(values)).filter(
      ([field, value]) => String(value) !== String(before[field]),
    );
    const body = { ...Object.fromEntries(changed), version: (isWarned ? order : opened).version };
    await write('PUT /cf/v1/dealer-management/work_orders/{id}', {
      params: { id: order.id },
      body,
    }).catch((error: unknown) => {
      if (isApiError(error) && error.extra?.code === 'edited_meanwhile') setIsWarned(true);
      throw error;
    });
  }

  return (
    <FormDialog
      title={t('work.edit-title', { number: order.number })}
      width={680}
      submitLabel={t('ui.save')}
      initialValues={initialValues}
      onClose={onClose}
      onSubmit={save}
    >
      <WorkFields>
        <DevicesField siteId={order.site.id} known={opened.devices} />
      </WorkFields>
    </FormDialog>
  );
}
