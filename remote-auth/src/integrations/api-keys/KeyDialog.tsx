import type { RowOf } from '@portal/shared-contracts/api';
import { KEY_ACCESS_LABELS, MAX_KEY_NAME_LENGTH } from '@portal/shared-contracts/api-keys';
import type { KeyAccess } from '@portal/shared-contracts/api-keys';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { useLabels } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Radio, RecordSelect } from '@portal/shared-ui/fields';
import { Field, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useWording } from './wording';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';
const NEVER = 0;
const LIFETIMES_IN_DAYS = [30, 90, 365, NEVER];

interface Values {
  name: string;
  access: KeyAccess;
  customer_ids: string[];
  days: number;
}

interface KeyDialogProps {
  onDone: (key: { secret: string }) => void;
  onClose: () => void;
}

export function KeyDialog(props: KeyDialogProps): ReactNode {
  const w = useWording();
  const write = useWrite();
  const access = useLabels(KEY_ACCESS_LABELS);

  const create = ({ days, customer_ids: customerIds, ...key }: Values) =>
    write('POST /cf/v1/dealer-management/api_keys', {
      body: {
        ...key,
        customer_ids: customerIds.length > 0 ? customerIds : null,
        expires_at: days === NEVER ? null : new Date(Date.now() + days * DAY_MS).toISOString(),
      },
    });

  return (
    <FormDialog
      {...props}
      title={w('create')}
      submitLabel={w('create')}
      initialValues={{ access: 'read', customer_ids: [], days: 365 }}
      onSubmit={create}
    >
      <Field
        name="name"
        label={w('name')}
        extra={w('name-hint')}
        rules={[{ required: true, whitespace: true }, { max: MAX_KEY_NAME_LENGTH }]}
      >
        <Input autoFocus autoComplete="off" />
      </Field>
      <Field name="access" label={w('access')}>
        <Radio.Group aria-label={w('access')} options={access.options} />
      </Field>
      <Field name="customer_ids" label={w('customers')} extra={w('customers-hint')}>
        <RecordSelect
          mode="multiple"
          placeholder={w('all-customers')}
          operation={CUSTOMERS}
          labelOf={({ name }: RowOf<typeof CUSTOMERS>) => name}
        />
      </Field>
      <Field name="days" label={w('expires')}>
        <Radio.Group
          aria-label={w('expires')}
          options={LIFETIMES_IN_DAYS.map((days) => ({
            value: days,
            label: days === NEVER ? w('never') : w('in-days', { days }),
          }))}
        />
      </Field>
    </FormDialog>
  );
}
