import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { onDemand, useFormat } from '@portal/shared-ui/core';
import { Details, DialogButton, Gated, Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Notes } from '../../customer/Notes';
import { useT } from '../locales';

const RecordDialog = onDemand(() => import('../dialogs/RecordDialog'));

export function RecordSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { address, warranty_until, notes } = device;
  const records: [string, ReactNode][] = [
    [t('devices.record.address'), address],
    [t('devices.record.warranty'), warranty_until && format.day(warranty_until)],
    [t('devices.record.notes'), notes && <Notes>{notes}</Notes>],
  ];
  const filled = records.filter(([, value]) => Boolean(value));

  return (
    <Section
      title={t('devices.record')}
      description={t('devices.record.hint')}
      actions={
        <Gated gate="editDevices">
          <DialogButton dialog={(close) => <RecordDialog device={device} onClose={close} />}>
            {t('devices.record.edit')}
          </DialogButton>
        </Gated>
      }
    >
      {filled.length > 0 && <Details items={filled} />}
    </Section>
  );
}
