import {
  DEFAULT_SETTINGS,
  hasVideo,
  ORIENTATIONS,
  settingsProblems,
} from '@portal/shared-contracts/devices';
import type { DeviceDetail, DeviceSettings } from '@portal/shared-contracts/devices';
import { useLanguage, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { InputNumber, Select } from '@portal/shared-ui/fields';
import { Field, FieldRow, Input, useForm } from '@portal/shared-ui/form';
import type { Rule } from '@portal/shared-ui/form';
import { Details, Muted, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { ADDRESS_FIELDS } from '../network';
import { ChangedMeanwhile } from './ChangedMeanwhile';
import { AS_TYPED, NameField, UnitFields } from './fields';
import type { DeviceDialogProps } from './props';

type Values = Pick<DeviceDetail, 'name' | 'mac' | 'manufacturer' | 'model'> &
  Omit<DeviceSettings, 'detection_areas'>;

function valuesOf({ name, mac, manufacturer, model, settings }: DeviceDetail): Values {
  const { detection_areas, ...editable } = settings ?? DEFAULT_SETTINGS;
  return { name, mac, manufacturer, model, ...editable };
}

const tidy = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim() || null : value;

/** Only these are sent, so that an edit can't undo what somebody else did to another field. */
function differences(before: Values, after: Values): Partial<Values> {
  return Object.fromEntries(
    (Object.keys(after) as (keyof Values)[])
      .filter((field) => tidy(after[field]) !== tidy(before[field]))
      .map((field) => [field, tidy(after[field])]),
  );
}

export default function EditDeviceDialog({ device, onClose }: DeviceDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const language = useLanguage();
  const [form] = useForm<Values>();
  const [base, setBase] = useState(device);
  const mine = (): Partial<Values> => differences(valuesOf(base), form.getFieldsValue());
  const theirs = differences(valuesOf(base), valuesOf(device));

  const hasSettings = base.capabilities.includes('configure');

  const addressRule = (name: string): Rule => ({
    validator() {
      const settings = { ...DEFAULT_SETTINGS, ...base.settings, ...mine() };
      const problem = settingsProblems(settings).find(({ field }) => field === name);
      return problem ? Promise.reject(new Error(problem.wording[language])) : Promise.resolve();
    },
  });

  return (
    <FormDialog
      title={t('devices.edit-title', { name: base.name })}
      width={680}
      submitLabel={t('ui.save')}
      form={form}
      initialValues={valuesOf(base)}
      onClose={onClose}
      onSubmit={() =>
        write('PUT /cf/v1/dealer-management/devices/{id}', {
          params: { id: device.id },
          body: { ...mine(), version: base.version },
        })
      }
      onDone={() => toast.success(t('common.success'))}
    >
      {device.version !== base.version && (
        <ChangedMeanwhile
          onKeepMine={() => {
            form.setFieldsValue({ ...theirs, ...mine() });
            setBase(device);
          }}
        >
          <Details
            items={(Object.keys(theirs) as (keyof Values)[]).map((field) => [
              t(`devices.${field}`),
              field === 'orientation'
                ? t(`devices.orientation.${valuesOf(device).orientation}`)
                : theirs[field],
            ])}
          />
        </ChangedMeanwhile>
      )}
      <FieldRow>
        <NameField />
        {hasSettings && hasVideo(device.kind) && (
          <Field name="orientation" label={t('devices.orientation')}>
            <Select
              options={ORIENTATIONS.map((value) => ({
                value,
                label: t(`devices.orientation.${value}`),
              }))}
            />
          </Field>
        )}
      </FieldRow>
      {/* A site agent's plain stream has no MAC. */}
      <UnitFields kind={device.kind} isMacOptional={base.mac === null} />

      {hasSettings && (
        <>
          {' '}
          <div className={styles.note}>
            <h3>{t('devices.network')}</h3>
            <Muted>{t('devices.network-hint')}</Muted>
          </div>
          <FieldRow>
            {ADDRESS_FIELDS.map((name) => (
              <Field
                key={name}
                name={name}
                label={t(`devices.${name}`)}
                rules={[addressRule(name)]}
              >
                {name === 'ipv6_prefix_length' ? (
                  <InputNumber controls={false} precision={0} style={{ width: '100%' }} />
                ) : (
                  <Input {...AS_TYPED} />
                )}
              </Field>
            ))}
          </FieldRow>
        </>
      )}
    </FormDialog>
  );
}
