import { UNDO_DAYS, UNDO_OBSTACLES } from '@portal/shared-contracts/licenses';
import type { UndoResult } from '@portal/shared-contracts/licenses';
import { Alert } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface KeptLicensesProps {
  result: UndoResult;
  onClose: () => void;
}

/** Names the cameras whose licenses an undo had to leave, by reason. */
export function KeptLicenses({ result: { undone, kept }, onClose }: KeptLicensesProps): ReactNode {
  const t = useT();
  if (kept.length === 0) return null;

  return (
    <Alert
      type="warning"
      showIcon
      title={t('undo.partly', { undone, kept: kept.length })}
      closable={{ onClose, 'aria-label': t('ui.close') }}
      description={UNDO_OBSTACLES.map((obstacle) => {
        const cameras = kept
          .filter(({ reason }) => reason === obstacle)
          .map(({ camera }) => camera.name)
          .join(', ');
        return (
          cameras && (
            <div key={obstacle}>{t(`undo.kept.${obstacle}`, { cameras, days: UNDO_DAYS })}</div>
          )
        );
      })}
    />
  );
}
