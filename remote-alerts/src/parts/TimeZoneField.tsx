import { formatTimeZone } from '@portal/shared-contracts/rules';
import { useErrorMessage } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import { useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function TimeZoneField({ name = 'timezone' }: { name?: string | string[] }): ReactNode {
  const t = useT();
  const messageOf = useErrorMessage();
  const { data = [], error, isFetching } = useRead('GET /api/v1/web/meta/get_timezones', {});
  return (
    <Field name={name} label={t('rule.time-zone')} extra={error ? messageOf(error) : undefined}>
      <Select
        showSearch={{ optionFilterProp: 'label' }}
        loading={isFetching}
        options={data.map(([value]) => ({ value, label: formatTimeZone(value) }))}
      />
    </Field>
  );
}
