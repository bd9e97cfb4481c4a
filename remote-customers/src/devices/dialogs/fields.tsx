import type { DeviceKind } from '@portal/shared-contracts/customers';
import {
  DEVICE_PROBLEMS,
  isPlaceholderMac,
  isServer,
  MAX_DEVICE_NAME_LENGTH,
  MAX_MODEL_LENGTH,
  MAX_SERIAL_LENGTH,
  needsMac,
  normalizeMac,
  SERVER_KINDS,
} from '@portal/shared-contracts/devices';
import { useLanguage } from '@portal/shared-ui/core';
import { RecordSelect } from '@portal/shared-ui/fields';
import { Field, FieldRow, Input, satisfying, useWatch } from '@portal/shared-ui/form';
import type { FormInstance } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';

/** A phone's keyboard must not "correct" a code. */
export const AS_TYPED = { autoComplete: 'off', autoCorrect: 'off', spellCheck: false } as const;

export function NameField(): ReactNode {
  return (
    <Field
      name="name"
      label={useT()('devices.name')}
      rules={[{ required: true, whitespace: true }, { max: MAX_DEVICE_NAME_LENGTH }]}
    >
      <Input autoComplete="off" />
    </Field>
  );
}

/** What is printed on a unit's label. */
export function UnitFields({
  kind,
  withSerial,
  isMacOptional,
}: {
  kind: DeviceKind;
  withSerial?: boolean;
  isMacOptional?: boolean;
}): ReactNode {
  const t = useT();
  const isMac = satisfying(
    // The gateway refuses a placeholder, unless it is the device's stored address.
    (text) => !!normalizeMac(text) || isPlaceholderMac(text),
    DEVICE_PROBLEMS.mac[useLanguage()],
  );
  return (
    <>
      <FieldRow>
        {withSerial && (
          <Field
            name="serial"
            label={t('devices.serial')}
            rules={[{ required: true, whitespace: true }, { max: MAX_SERIAL_LENGTH }]}
          >
            <Input {...AS_TYPED} />
          </Field>
        )}
        <Field
          name="mac"
          label={t('devices.mac')}
          rules={[{ required: needsMac(kind) && !isMacOptional }, isMac]}
        >
          <Input {...AS_TYPED} placeholder="AA:BB:CC:11:22:33" />
        </Field>
      </FieldRow>
      <FieldRow>
        {(['manufacturer', 'model'] as const).map((name) => (
          <Field
            key={name}
            name={name}
            label={t(`devices.${name}`)}
            rules={[{ max: MAX_MODEL_LENGTH }]}
          >
            <Input />
          </Field>
        ))}
      </FieldRow>
    </>
  );
}

export interface Place {
  site_id: string;
  parent_id?: string | null;
}

interface PlaceFieldsProps {
  form: Pick<FormInstance<Place>, 'setFieldsValue'>;
  customerId: string;
  kind: DeviceKind;
}

export function PlaceFields({ form, customerId, kind }: PlaceFieldsProps): ReactNode {
  const t = useT();
  const siteId = useWatch<string | undefined>('site_id');
  return (
    <FieldRow>
      <Field name="site_id" label={t('devices.site')} rules={[{ required: true }]}>
        <RecordSelect
          operation="GET /cf/v1/dealer-management/sites"
          query={{ customerId }}
          labelOf={({ name }) => name}
          onChange={() => form.setFieldsValue({ parent_id: undefined })}
        />
      </Field>
      {!isServer(kind) && (
        <Field name="parent_id" label={t('devices.parent')}>
          <RecordSelect
            operation="GET /cf/v1/dealer-management/devices"
            query={{ siteId, kinds: [...SERVER_KINDS] }}
            labelOf={({ name }) => name}
            placeholder={t('devices.no-parent')}
            disabled={!siteId}
            allowClear
          />
        </Field>
      )}
    </FieldRow>
  );
}
