import type { Site, SiteInput } from '@portal/shared-contracts/customers';
import { MAX_SITE_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { usePreferences } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Select } from '@portal/shared-ui/fields';
import { Field, Input } from '@portal/shared-ui/form';
import { useEdit, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { addressOf } from '../customer/address';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { useRules } from '../customer/use-rules';
import { useT } from '../locales';
import { ManagerFields } from './ManagerFields';
import { useTimeZoneOptions } from './use-time-zone-options';

interface SiteDialogProps extends CustomerProps {
  /** Without one, the dialog adds a site. */
  site?: Site;
  onClose: () => void;
}

/** Its managers as the form gives them back, so that untouched ones compare as unchanged. */
const editable = ({ name, address, timezone, managers }: Site) => ({
  name,
  address,
  timezone,
  managers: managers.map((manager) => ({ name: manager.name, email: manager.email })),
});

export default function SiteDialog({ customer, site, onClose }: SiteDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const edit = useEdit(site && editable(site));
  const rules = useRules();
  const { timeZone } = usePreferences();
  const zones = useTimeZoneOptions();
  // The first site is most often at the account's own address.
  const blank = { timezone: timeZone, address: customer.sites === 0 ? addressOf(customer) : '' };

  return (
    <FormDialog<SiteInput>
      title={t(site ? 'site.edit' : 'site.add')}
      width={600}
      submitLabel={t('ui.save')}
      initialValues={edit.initialValues ?? blank}
      onClose={onClose}
      onSubmit={(body) =>
        site
          ? edit.save(body, (original) =>
              write('PUT /cf/v1/dealer-management/sites/{id}', {
                params: { id: site.id },
                body: { ...body, original },
              }),
            )
          : write('POST /cf/v1/dealer-management/customers/{id}/sites', {
              params: { id: customer.id },
              body,
            })
      }
    >
      <Field
        name="name"
        label={t('site.name')}
        rules={[{ required: true, whitespace: true }, { max: MAX_SITE_NAME_LENGTH }]}
      >
        <Input autoFocus autoComplete="off" />
      </Field>
      <Field
        name="address"
        label={t('field.optional', { label: t('site.address') })}
        rules={rules.address}
      >
        <Input autoComplete="off" />
      </Field>
      <Field name="timezone" label={t('site.time-zone')} rules={[{ required: true }]}>
        <Select showSearch={{ optionFilterProp: 'label' }} loading={!zones} options={zones} />
      </Field>
      <ManagerFields customerId={customer.id} />
    </FormDialog>
  );
}
