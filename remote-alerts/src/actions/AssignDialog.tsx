import { holdsWords } from '@portal/shared-contracts/search';
import { useErrorMessage } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Select } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import { useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { idsOf } from './action-dialog';
import type { ActionDialogProps } from './action-dialog';

const NOBODY = 'nobody';

export default function AssignDialog({ alerts, ...dialog }: ActionDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const customerIds = [...new Set(alerts.map(({ customer }) => customer.id))];
  const people = useRead('GET /cf/v1/dealer-management/alerts/assignees', {
    query: { customerIds },
  });

  return (
    <FormDialog
      {...dialog}
      title={t('assign.title', { count: alerts.length })}
      submitLabel={t('action.assign')}
      onSubmit={({ assignee_id }: { assignee_id: string }) =>
        write('POST /cf/v1/dealer-management/alerts/assign', {
          body: { ids: idsOf(alerts), assignee_id: assignee_id === NOBODY ? null : assignee_id },
        })
      }
    >
      <Field
        name="assignee_id"
        label={t('alert.assignee')}
        rules={[{ required: true }]}
        extra={people.isError ? messageOf(people.error) : t('assign.hint')}
      >
        <Select
          loading={people.isFetching}
          showSearch={{ filterOption: (typed, option) => holdsWords(option?.label ?? '', typed) }}
          options={[
            ...(people.data?.results ?? []).map(({ id, name }) => ({ value: id, label: name })),
            { value: NOBODY, label: t('alert.nobody') },
          ]}
        />
      </Field>
    </FormDialog>
  );
}
