import { useErrorMessage } from '@portal/shared-ui/core';
import { RecordSelect, Select } from '@portal/shared-ui/fields';
import { Field, FieldRow, useWatch } from '@portal/shared-ui/form';
import type { FormInstance } from '@portal/shared-ui/form';
import { useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from './use-license-name';

export function CustomerField(props: { disabled?: boolean; onChange?: () => void }): ReactNode {
  return (
    <Field name="customer_id" label={useT()('license.customer')} rules={[{ required: true }]}>
      <RecordSelect
        {...props}
        operation="GET /cf/v1/dealer-management/customers"
        labelOf={({ name }) => name}
      />
    </Field>
  );
}

/** `customer_id`, and optionally one of its sites as `site_id`. */
export function PlaceFields({ form }: { form: FormInstance }): ReactNode {
  const t = useT();
  const customerId = useWatch<string | undefined>('customer_id', form);
  return (
    <FieldRow>
      <CustomerField onChange={() => form.setFieldValue('site_id', undefined)} />
      <Field name="site_id" label={t('license.site')}>
        <RecordSelect
          operation="GET /cf/v1/dealer-management/sites"
          query={{ customerId }}
          labelOf={({ name }) => name}
          placeholder={t('license.all-sites')}
          disabled={!customerId}
          allowClear
        />
      </Field>
    </FieldRow>
  );
}

export function LicenseField(): ReactNode {
  const t = useT();
  const nameOf = useLicenseName();
  const messageOf = useErrorMessage();
  const read = useRead('GET /cf/v1/dealer-management/license_options', {}, { live: ['licenses'] });
  return (
    <Field name="sku" label={t('license.name')} rules={[{ required: true }]}>
      <Select
        virtual={false}
        loading={read.isPending}
        notFoundContent={read.isError ? messageOf(read.error) : t('store.empty')}
        options={read.data?.results.map((option) => ({
          value: option.sku,
          label: t('license.option', { name: nameOf(option), count: option.available }),
        }))}
      />
    </Field>
  );
}
