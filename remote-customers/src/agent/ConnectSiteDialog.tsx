import type { Site } from '@portal/shared-contracts/customers';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { Button, useErrorMessage } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { EmptyState, Loaded, LoadingState, Row, Stack, useRead } from '@portal/shared-ui/page';
import { CircleAlert, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../devices/parts';
import { AgentCameras } from './AgentCameras';
import { useT } from './locales';
import { PairingSteps } from './PairingSteps';
import { usePairingCode } from './use-pairing-code';

/** For when live updates don't get through. */
const POLL_MS = 10 * SECOND_MS;

function PairedAgent({ id }: { id: string }): ReactNode {
  const t = useT();
  const read = useRead(
    'GET /cf/v1/dealer-management/devices/{id}',
    { params: { id } },
    { live: ['devices', 'customers'], refetchIntervalMs: POLL_MS },
  );
  return (
    <Loaded read={read}>
      {(device) => (
        <Stack>
          <div role="status">
            <Row>
              <strong>{t('agent.paired', { name: device.name })}</strong>
              <StatusBadge device={device} />
            </Row>
          </div>
          <AgentCameras device={device} />
        </Stack>
      )}
    </Loaded>
  );
}

interface ConnectSiteDialogProps {
  site: Pick<Site, 'id' | 'name'>;
  onClose: () => void;
}

export default function ConnectSiteDialog({ site, onClose }: ConnectSiteDialogProps): ReactNode {
  const t = useT();
  const messageOf = useErrorMessage();
  const { code, isExpired, failure, renew } = usePairingCode(site.id);
  const bridgeId = useRead(
    'GET /cf/v1/dealer-management/pairing_codes/{id}',
    { params: { id: code?.id ?? '' } },
    { enabled: !!code && !isExpired, live: ['devices'], refetchIntervalMs: POLL_MS },
  ).data?.bridge_id;

  function content(): ReactNode {
    if (bridgeId) return <PairedAgent id={bridgeId} />;
    if (code && !isExpired) return <PairingSteps {...code} />;
    if (!code && !failure) return <LoadingState />;
    return (
      <div role="alert">
        <EmptyState
          icon={failure ? <CircleAlert /> : <TimerOff />}
          title={failure ? messageOf(failure.error) : t('agent.code-expired')}
          action={
            <Button type="primary" onClick={renew}>
              {t('agent.code-new')}
            </Button>
          }
        />
      </div>
    );
  }

  return (
    <Dialog
      title={t('agent.connect-title', { name: site.name })}
      width={720}
      onClose={onClose}
      footer={bridgeId ? <Button onClick={onClose}>{t('devices.token.done')}</Button> : undefined}
    >
      {content()}
    </Dialog>
  );
}
