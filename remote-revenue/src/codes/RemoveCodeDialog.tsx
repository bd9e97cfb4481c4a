import type { PromotionCode } from '@portal/shared-contracts/revenue';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface RemoveCodeDialogProps {
  code: PromotionCode;
  onClose: () => void;
}

export default function RemoveCodeDialog({
  code: { id, code, uses, reserved },
  onClose,
}: RemoveCodeDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const action = uses + reserved > 0 ? 'archive' : 'delete';

  return (
    <FormDialog
      danger
      title={t(`code.${action}-title`, { code })}
      submitLabel={t(action === 'archive' ? 'code.archive' : 'ui.delete')}
      describeFailure={() => t('promotion.remove-failed')}
      onClose={onClose}
      onSubmit={() =>
        write('DELETE /cf/v1/dealer-management/promotion_codes/{id}', { params: { id } })
      }
      // The gateway decides, since a customer may have redeemed the code meanwhile.
      onDone={({ outcome }) => toast.success(t(`code.${outcome}`, { code }))}
    >
      <p>{t(`code.${action}-hint`)}</p>
      {reserved > 0 && <p>{t('code.archive-reserved', { count: reserved })}</p>}
    </FormDialog>
  );
}
