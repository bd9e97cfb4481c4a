import { MAX_RULE_NAME_LENGTH } from '@portal/shared-contracts/alert-rules';
import type { Rota, RotaInput } from '@portal/shared-contracts/alert-rules';
import { usePreferences } from '@portal/shared-ui/core';
import { DayPicker } from '@portal/shared-ui/dates';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PeopleSelect } from '../parts/PeopleSelect';
import { TimeZoneField } from '../parts/TimeZoneField';

const required = [{ required: true }];

export default function RotaDialog({
  rota,
  onClose,
}: {
  rota?: Rota;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const write = useWrite();
  const { timeZone } = usePreferences();
  return (
    <FormDialog
      title={t(rota ? 'rota.edit' : 'rota.add')}
      submitLabel={t('ui.save')}
      onClose={onClose}
      initialValues={
        rota
          ? { ...rota, user_ids: rota.members.map(({ id }) => id) }
          : { timezone: timeZone, handover_time: '08:00' }
      }
      onSubmit={(body: RotaInput) =>
        rota
          ? write('PUT /cf/v1/dealer-management/rotas/{id}', { params: { id: rota.id }, body })
          : write('POST /cf/v1/dealer-management/rotas', { body })
      }
    >
      <Field
        name="name"
        label={t('window.name')}
        rules={[{ required: true, whitespace: true }, { max: MAX_RULE_NAME_LENGTH }]}
      >
        <Input autoFocus />
      </Field>
      <Field
        name="user_ids"
        label={t('rota.members')}
        extra={t('rota.members-hint')}
        rules={required}
      >
        <PeopleSelect mode="multiple" known={rota?.members} />
      </Field>
      <FieldRow>
        <Field
          name="first_day"
          label={t('window.first-day')}
          extra={t('rota.first-day-hint')}
          rules={required}
        >
          <DayPicker />
        </Field>
        <Field name="handover_time" label={t('rota.handover')} rules={required}>
          <Input type="time" />
        </Field>
      </FieldRow>
      <TimeZoneField />
    </FormDialog>
  );
}
