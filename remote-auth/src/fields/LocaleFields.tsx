import { LANGUAGE_NAMES, LANGUAGES } from '@portal/shared-contracts/i18n';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { useErrorMessage } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import { useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import type { FieldName } from './PersonFields';

const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

export function LanguageField({
  name = 'lang',
  label,
}: {
  name?: FieldName;
  label?: string;
}): ReactNode {
  const t = useT();
  return (
    <Field name={name} label={label ?? t('ui.language')}>
      <Select options={LANGUAGE_OPTIONS} virtual={false} />
    </Field>
  );
}

export function TimeZoneField({ name = 'timezone' }: { name?: FieldName }): ReactNode {
  const t = useT();
  const messageOf = useErrorMessage();
  const zones = useRead('GET /api/v1/web/meta/get_timezones', {});
  return (
    <Field name={name} label={t('person.time-zone')}>
      <Select
        showSearch={{ optionFilterProp: ['label', 'value'] }}
        popupMatchSelectWidth={300}
        loading={zones.isFetching}
        options={zones.data?.map(([value, offset]) => ({
          value,
          label: `${formatTimeZone(value)} (${offset})`,
        }))}
        notFoundContent={zones.isError ? messageOf(zones.error) : t('ui.no-matches')}
        onOpenChange={(isOpen) => isOpen && zones.isError && void zones.refetch()}
      />
    </Field>
  );
}
