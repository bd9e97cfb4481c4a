import { DEVICE_KINDS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { Button, onDemand } from '@portal/shared-ui/core';
import { Gated, Stack } from '@portal/shared-ui/page';
import { Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { AccessNote } from '../access/AccessNote';
import { useCustomer } from '../customer/use-customer';
import { DeviceList } from './DeviceList';
import styles from './devices.module.css';
import type { NewDevice } from './dialogs/AddDeviceDialog';
import type { IssuedToken } from './download-tokens';
import { useT } from './locales';
import { ReissueTokensButton } from './ReissueTokensButton';

const AddDeviceDialog = onDemand(() => import('./dialogs/AddDeviceDialog'));
const ImportDialog = onDemand(() => import('../imports/ImportDialog'));
const TokenDialog = onDemand(() => import('./dialogs/TokenDialog'));

interface CustomerDevicesProps {
  customerId: string;
  /** Lists and adds only these. An import takes whatever its file holds. */
  kinds?: DeviceKind[];
}

export function CustomerDevices({ customerId, kinds }: CustomerDevicesProps): ReactNode {
  const t = useT();
  const access = useCustomer(customerId)?.access;
  const isLocked = access !== undefined && access !== 'full';
  const [adding, setAdding] = useState<{ after?: NewDevice }>();
  const [isImporting, setIsImporting] = useState(false);
  const [tokens, setTokens] = useState<IssuedToken[]>([]);

  return (
    <Stack>
      <div className={styles.toolbar}>
        <AccessNote customerId={customerId} />
        {!kinds && (
          <Gated gate="editDevices">
            <ReissueTokensButton customerId={customerId} disabled={isLocked} />
          </Gated>
        )}
        <Gated gate="editDevices">
          <Button icon={<Upload />} disabled={isLocked} onClick={() => setIsImporting(true)}>
            {t('devices.import')}
          </Button>
          <Button type="primary" icon={<Plus />} disabled={isLocked} onClick={() => setAdding({})}>
            {t('devices.add')}
          </Button>
        </Gated>
      </div>
      <DeviceList customerId={customerId} kinds={kinds} emptyHint={t('devices.empty-hint')} />

      {adding && tokens.length === 0 && (
        <AddDeviceDialog
          key={adding.after?.serial}
          customerId={customerId}
          kinds={kinds ?? DEVICE_KINDS}
          after={adding.after}
          onClose={() => setAdding(undefined)}
          onTokens={setTokens}
          onAnother={(after) => setAdding({ after })}
        />
      )}
      {isImporting && (
        <ImportDialog
          customerId={customerId}
          onClose={() => setIsImporting(false)}
          onTokens={setTokens}
        />
      )}
      {tokens.length > 0 && <TokenDialog tokens={tokens} onClose={() => setTokens([])} />}
    </Stack>
  );
}
