import type { UndoResult } from '@portal/shared-contracts/licenses';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface UndoDialogProps {
  licenseIds: string[];
  onUndone: (result: UndoResult) => void;
  onClose: () => void;
}

export default function UndoDialog({ licenseIds, onUndone, onClose }: UndoDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();

  return (
    <FormDialog
      title={t('undo.title')}
      submitLabel={t('undo.action')}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/license_assignments/undo', {
          body: { license_ids: licenseIds, skip_refused: true },
        })
      }
      onDone={(result) => {
        if (result.kept.length === 0) toast.success(t('undo.done'));
        onUndone(result);
      }}
    >
      <p>{t('undo.text')}</p>
    </FormDialog>
  );
}
