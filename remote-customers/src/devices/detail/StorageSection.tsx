import type { StorageCondition } from '@portal/shared-contracts/customers';
import { isServer, STORAGE_CONDITION_LABELS } from '@portal/shared-contracts/devices';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Alert, Button, onDemand, useFormat, useLabels } from '@portal/shared-ui/core';
import { Badge, Gated, Section } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { RequestAccess } from '../../access/AccessNote';
import { useT } from '../locales';
import { isReachable, KnownDetails, toneOn } from '../parts';

const FormatDialog = onDemand(() => import('../dialogs/FormatDialog'));

const TONES: Record<StorageCondition, Tone> = {
  normal: 'good',
  unformatted: 'warn',
  formatting: 'info',
  noSDCard: 'neutral',
};

interface StorageSectionProps {
  device: DeviceDetail;
  storage: NonNullable<DeviceDetail['storage']>;
}

export function StorageSection({ device, storage }: StorageSectionProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const conditions = useLabels(STORAGE_CONDITION_LABELS);
  const [isConfirming, setIsConfirming] = useState(false);
  const isDisk = isServer(device.kind);
  const title = t(isDisk ? 'devices.storage.disk' : 'devices.storage.card');

  const {
    condition,
    filesystem,
    capacity_gb: capacity,
    failed_at: failedAt,
    format: last,
  } = storage;
  const isMissing = condition === 'noSDCard';
  const canFormat = device.access === 'full' && isReachable(device) && condition !== 'formatting';

  return (
    <Section
      title={title}
      actions={
        !isMissing &&
        device.capabilities.includes('format') && (
          <>
            {device.access !== 'full' && <RequestAccess customerId={device.customer.id} />}
            <Gated gate="editDevices">
              <Button disabled={!canFormat} onClick={() => setIsConfirming(true)}>
                {t('devices.storage.format')}
              </Button>
            </Gated>
          </>
        )
      }
    >
      {last?.state === 'failed' && (
        <Alert
          type="error"
          title={t(isDisk ? 'devices.storage.disk-failed' : 'device.format-failed')}
          description={last.error ?? t('devices.unconfirmed')}
        />
      )}
      {failedAt && (
        <Alert
          type="warning"
          showIcon
          title={t('devices.storage.fault', { time: format.dateTime(failedAt) })}
        />
      )}
      <KnownDetails
        items={[
          [
            t('devices.status'),
            <Badge tone={failedAt ? 'warn' : toneOn(device, TONES[condition])}>
              {isDisk && isMissing ? t('devices.storage.no-disk') : conditions.of(condition)}
            </Badge>,
          ],
          [t('devices.storage.filesystem'), filesystem],
          [t('devices.storage.capacity'), capacity !== null && `${format.number(capacity)} GB`],
        ]}
      />
      {isConfirming && <FormatDialog device={device} onClose={() => setIsConfirming(false)} />}
    </Section>
  );
}
