import type { Alert } from '@portal/shared-contracts/alerts';

export interface ActionDialogProps {
  alerts: Alert[];
  onDone: (outcome: { changed: number }) => void;
  onClose: () => void;
}

export const idsOf = (alerts: Alert[]): string[] => alerts.map(({ id }) => id);
