import { MAX_SERIAL_LENGTH, needsMac, normalizeMac } from '@portal/shared-contracts/devices';
import type { Device } from '@portal/shared-contracts/devices';
import { Button, useHost, useToast } from '@portal/shared-ui/core';
import { Dialog, FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input, useForm } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import styles from './job.module.css';
import { ScanButton } from './ScanButton';

const AS_TYPED = { autoComplete: 'off', autoCorrect: 'off', spellCheck: false } as const;

interface Unit {
  serial: string;
  mac?: string;
}

/** Puts a unit of the same make in a device's place. The device's own page can change the make too. */
export function ReplaceDialog({
  device,
  onClose,
}: {
  device: Device;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const { api } = useHost();
  const [form] = useForm<Unit>();
  const [token, setToken] = useState<string>();
  const hasToken = useRef(false);
  const params = { id: device.id };
  const title = t('job.replace-title', { name: device.name });

  async function replace(unit: Unit): Promise<void> {
    const { version } = await api.call('GET /cf/v1/dealer-management/devices/{id}', { params });
    const replaced = await write('POST /cf/v1/dealer-management/devices/{id}/replace', {
      params,
      body: { ...unit, version },
    });
    toast.success(t('common.success'));
    hasToken.current = replaced.token !== null;
    setToken(replaced.token ?? undefined);
  }

  function fillFrom(codes: string[]): void {
    const mac = codes.find(normalizeMac);
    const serial = codes.find((code) => code !== mac);
    form.setFieldsValue({ ...(mac && { mac }), ...(serial && { serial }) });
  }

  if (token)
    return (
      <Dialog
        title={title}
        onClose={onClose}
        footer={<Button onClick={onClose}>{t('job.token-entered')}</Button>}
      >
        <p>{t('job.token')}</p>
        <p className={styles.token}>{token}</p>
      </Dialog>
    );
  return (
    <FormDialog
      title={title}
      submitLabel={t('job.replace')}
      form={form}
      onSubmit={replace}
      onClose={() => !hasToken.current && onClose()}
    >
      <div className={styles.verdict}>
        <ScanButton onCodes={fillFrom} />
      </div>
      <Field
        name="serial"
        label={t('job.new-serial')}
        rules={[{ required: true, whitespace: true }, { max: MAX_SERIAL_LENGTH }]}
      >
        <Input {...AS_TYPED} />
      </Field>
      <Field name="mac" label={t('job.new-mac')} rules={[{ required: needsMac(device.kind) }]}>
        <Input {...AS_TYPED} />
      </Field>
    </FormDialog>
  );
}
