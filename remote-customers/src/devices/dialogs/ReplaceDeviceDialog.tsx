import type { InputOf } from '@portal/shared-contracts/api';
import { useNavigate, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { agentCamerasLink } from '../../agent/link';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { ChangedMeanwhile } from './ChangedMeanwhile';
import { UnitFields } from './fields';
import type { DeviceDialogProps } from './props';

const REPLACE = 'POST /cf/v1/dealer-management/devices/{id}/replace';
type Unit = Omit<InputOf<typeof REPLACE>['body'], 'version'>;

export default function ReplaceDeviceDialog({
  device,
  onClose,
  onToken,
}: DeviceDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const navigate = useNavigate();
  const [agent] = useState(device.source_address ? device.parent : null);
  const [version, setVersion] = useState(device.version);
  const { id, name, kind, serial, manufacturer, model } = device;

  return (
    <FormDialog
      title={t('devices.replace-title', { name })}
      submitLabel={t('devices.replace')}
      initialValues={{ manufacturer, model }}
      onClose={onClose}
      onSubmit={(unit: Unit) => write(REPLACE, { params: { id }, body: { ...unit, version } })}
      onDone={({ token }) => {
        toast.success(t('common.success'));
        onToken(token);
        if (agent) void navigate(agentCamerasLink(agent.id));
      }}
    >
      {device.version !== version && (
        <ChangedMeanwhile onKeepMine={() => setVersion(device.version)} />
      )}
      <p className={styles.note}>
        {t('devices.replace-hint', { serial })} {agent && t('devices.replace-agent')}
      </p>
      <UnitFields kind={kind} withSerial />
    </FormDialog>
  );
}
