import { MAX_SNOOZE_MINUTES } from '@portal/shared-contracts/alerts';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { useFormat } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Radio } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { idsOf } from './action-dialog';
import type { ActionDialogProps } from './action-dialog';

const CHOICES_IN_MINUTES = [60, 4 * 60, 8 * 60, 24 * 60, MAX_SNOOZE_MINUTES];

export default function SnoozeDialog({ alerts, ...dialog }: ActionDialogProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  return (
    <FormDialog
      {...dialog}
      title={t('snooze.title', { count: alerts.length })}
      submitLabel={t('action.snooze')}
      initialValues={{ minutes: CHOICES_IN_MINUTES[0] }}
      onSubmit={({ minutes }: { minutes: number }) =>
        write('POST /cf/v1/dealer-management/alerts/snooze', {
          body: { ids: idsOf(alerts), minutes },
        })
      }
    >
      <Field name="minutes" label={t('snooze.for')} extra={t('snooze.hint')}>
        <Radio.Group
          options={CHOICES_IN_MINUTES.map((value) => ({
            value,
            label: format.duration(value * MINUTE_MS),
          }))}
        />
      </Field>
    </FormDialog>
  );
}
