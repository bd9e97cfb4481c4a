import type { Role } from '@portal/shared-contracts/access';
import { ROLE_LABELS, ROLE_SUMMARIES } from '@portal/shared-contracts/team';
import { useLabels } from '@portal/shared-ui/core';
import { RecordSelect, Select } from '@portal/shared-ui/fields';
import { Checkbox, Field, useWatch } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useWording } from './wording';

function CustomerFields(): ReactNode {
  const t = useT();
  const w = useWording();
  const hasAll = useWatch<boolean | undefined>('all_customers');
  return (
    <>
      {!hasAll && (
        <Field
          name="customer_ids"
          label={w('access')}
          rules={[{ required: true, type: 'array', message: t('technician.customer-required') }]}
        >
          <RecordSelect
            mode="multiple"
            popupMatchSelectWidth
            operation="GET /cf/v1/dealer-management/customers"
            labelOf={({ name }) => name}
          />
        </Field>
      )}
      <Field name="all_customers" valuePropName="checked">
        <Checkbox>{w('all-and-future')}</Checkbox>
      </Field>
    </>
  );
}

/** A role and, for a new technician, their customers. */
export function RoleFields({ current }: { current?: Role }): ReactNode {
  const w = useWording();
  const role = useWatch<Role | undefined>('role');
  const summaries = useLabels(ROLE_SUMMARIES);
  return (
    <>
      <Field name="role" label={w('role')} extra={role && summaries.of(role)}>
        <Select options={useLabels(ROLE_LABELS).options} />
      </Field>
      {role === 'dealer_technician' && role !== current && <CustomerFields />}
    </>
  );
}
