import type { MaintenanceWindow } from '@portal/shared-contracts/alerts';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface DeleteDialogProps {
  planned: MaintenanceWindow;
  onClose: () => void;
}

export default function DeleteDialog({
  planned: { id, name, site },
  onClose,
}: DeleteDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog
      title={t('window.delete')}
      submitLabel={t('ui.delete')}
      danger
      onClose={onClose}
      onSubmit={() =>
        write('DELETE /cf/v1/dealer-management/maintenance_windows/{id}', { params: { id } })
      }
    >
      <p>{t('window.delete-prompt', { name, site: site.name })}</p>
    </FormDialog>
  );
}
