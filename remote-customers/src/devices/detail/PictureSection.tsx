import { PICTURE_FAULTS, PICTURE_VERDICT_LABELS } from '@portal/shared-contracts/devices';
import type { DeviceDetail, PictureVerdict } from '@portal/shared-contracts/devices';
import { useLabels } from '@portal/shared-ui/core';
import { ActionButton, Badge, Gated, Muted, Row, Section, useWrite } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { isReachable, isUnderWay, toneOn } from '../parts';
import { SnapshotBar } from '../SnapshotBar';
import { useSnapshotUrl } from '../use-snapshot-url';
import { CommandStatus } from './CommandStatus';

const TONES: Record<PictureVerdict, Tone> = {
  learning: 'info',
  clear: 'good',
  blocked: 'bad',
  blurred: 'bad',
  moved: 'bad',
};

interface PictureCheckProps {
  device: DeviceDetail;
  picture: NonNullable<DeviceDetail['picture']>;
}

function PictureCheck({ device, picture }: PictureCheckProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const verdicts = useLabels(PICTURE_VERDICT_LABELS);
  const params = { id: device.id };
  const { check: isOn, accept_view: acceptance } = picture;
  const verdict = picture.verdict ?? 'learning';
  const isFaulty = isOn && PICTURE_FAULTS.some((fault) => fault === verdict);

  return (
    <>
      <div>
        <Row>
          <h3>{t('devices.picture.check')}</h3>
          {isOn ? (
            <Badge tone={toneOn(device, TONES[verdict])}>{verdicts.of(verdict)}</Badge>
          ) : (
            <Badge>{t('devices.picture.off')}</Badge>
          )}
        </Row>
        <Muted>{t('devices.picture.hint')}</Muted>
      </div>
      {isFaulty && (
        <CommandStatus
          command={acceptance}
          pending={t('devices.picture.accepting')}
          failed={t('devices.picture.accept-failed')}
        />
      )}
      <Row>
        {isFaulty && device.capabilities.includes('accept_view') && (
          <Gated gate="editDevices">
            <ActionButton
              type="primary"
              disabled={!isReachable(device) || isUnderWay(acceptance)}
              action={() =>
                write('POST /cf/v1/dealer-management/devices/{id}/accept_view', { params })
              }
            >
              {t('devices.picture.accept')}
            </ActionButton>
          </Gated>
        )}
        <Gated gate="editDevices">
          <ActionButton
            action={() =>
              write('PUT /cf/v1/dealer-management/devices/{id}/picture_check', {
                params,
                body: { enabled: !isOn },
              })
            }
          >
            {t(isOn ? 'devices.picture.turn-off' : 'devices.picture.turn-on')}
          </ActionButton>
        </Gated>
      </Row>
    </>
  );
}

export function PictureSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const url = useSnapshotUrl(device);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  return (
    <Section title={t('devices.picture')}>
      {url && url !== brokenUrl ? (
        <img
          className={styles.snapshot}
          src={url}
          alt={t('devices.snapshot.alt')}
          onError={() => setBrokenUrl(url)}
        />
      ) : (
        <div className={styles.noSnapshot}>
          <ImageOff />
        </div>
      )}
      <SnapshotBar device={device} />
      {device.picture && <PictureCheck device={device} picture={device.picture} />}
    </Section>
  );
}
