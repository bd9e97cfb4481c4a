import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { onDemand } from '@portal/shared-ui/core';
import { Badge, DialogButton, Gated } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { RequestAccess } from '../access/AccessNote';
import { useT } from './locales';
import { useSources } from './use-sources';

const PasswordDialog = onDemand(() => import('./PasswordDialog'));

interface AgentCameraProps {
  device: DeviceDetail;
  agentId: string;
  address: string;
}

function PasswordButton({ device, agentId, address }: AgentCameraProps): ReactNode {
  const t = useT();
  const source = useSources(agentId).data?.sources.find((each) => each.address === address);
  const isLocked = device.access !== 'full';
  return (
    <>
      {source?.state === 'connecting' && <Badge tone="info">{t('agent.trying')}</Badge>}
      {isLocked && <RequestAccess customerId={device.customer.id} />}
      <Gated gate="editDevices">
        <DialogButton
          type="primary"
          disabled={isLocked}
          dialog={(close) => (
            <PasswordDialog
              name={device.name}
              agentId={agentId}
              address={address}
              onClose={close}
            />
          )}
        >
          {t('agent.enter-password')}
        </DialogButton>
      </Gated>
    </>
  );
}

/** Only a site agent takes a camera's password from the portal. */
export function EnterPassword({ device }: { device: DeviceDetail }): ReactNode {
  const { parent, source_address: address } = device;
  return (
    parent && address && <PasswordButton device={device} agentId={parent.id} address={address} />
  );
}
