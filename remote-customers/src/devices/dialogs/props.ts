import type { DeviceDetail } from '@portal/shared-contracts/devices';

export interface DeviceDialogProps {
  /** Stays up to date while the dialog is open. */
  device: DeviceDetail;
  onClose: () => void;
  onToken: (token: string | null) => void;
}
