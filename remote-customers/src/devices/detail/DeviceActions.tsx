import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Button, onDemand, useCan } from '@portal/shared-ui/core';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { WorkOrderLink } from '../../customer/WorkOrderLink';
import { useT } from '../locales';

const TokenDialog = onDemand(() => import('../dialogs/TokenDialog'));
const ACTIONS = [
  { label: 'ui.edit', Dialog: onDemand(() => import('../dialogs/EditDeviceDialog')) },
  { label: 'devices.move', Dialog: onDemand(() => import('../dialogs/MoveDeviceDialog')) },
  { label: 'devices.replace', Dialog: onDemand(() => import('../dialogs/ReplaceDeviceDialog')) },
  { label: 'devices.token.new', Dialog: onDemand(() => import('../dialogs/NewTokenDialog')) },
  { label: 'devices.remove', Dialog: onDemand(() => import('../dialogs/RemoveDeviceDialog')) },
] as const;

/** A site agent gets its token by pairing, and another computer is paired anew. */
function isOffered({ label }: (typeof ACTIONS)[number], device: DeviceDetail): boolean {
  if (label === 'devices.token.new') return !device.parent && !device.is_agent;
  return label !== 'devices.replace' || !device.is_agent;
}

/** Losing access disables the buttons, and leaves an open dialog with what was typed in it. */
export function DeviceActions({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const canEdit = useCan('editDevices');
  const [open, setOpen] = useState<(typeof ACTIONS)[number]>();
  const [token, setToken] = useState<string | null>(null);

  return (
    <>
      <WorkOrderLink siteId={device.site.id} deviceId={device.id} />
      {ACTIONS.filter((action) => canEdit && isOffered(action, device)).map((action) => (
        <Button
          key={action.label}
          type={action.label === 'ui.edit' ? 'primary' : 'default'}
          danger={action.label === 'devices.remove'}
          disabled={device.access !== 'full'}
          onClick={() => setOpen(action)}
        >
          {t(action.label)}
        </Button>
      ))}
      {open && (
        <open.Dialog device={device} onClose={() => setOpen(undefined)} onToken={setToken} />
      )}
      {token && (
        <TokenDialog tokens={[{ serial: device.serial, token }]} onClose={() => setToken(null)} />
      )}
    </>
  );
}
