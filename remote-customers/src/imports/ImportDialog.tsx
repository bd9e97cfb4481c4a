import { useHost, useLanguage, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import type { IssuedToken } from '../devices/download-tokens';
import { ImportSteps } from './ImportSteps';
import { useT } from './locales';
import { useChangesInWords } from './Outcome';
import { useImport } from './use-import';

interface ImportDialogProps {
  customerId: string;
  onClose: () => void;
  onTokens: (tokens: IssuedToken[]) => void;
}

export default function ImportDialog({
  customerId,
  onClose,
  onTokens,
}: ImportDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const { api } = useHost();
  const lang = useLanguage();
  const inWords = useChangesInWords();
  const state = useImport(customerId);
  const { canStore, result } = state;
  const count = canStore && result?.updated === 0 ? result.added.devices : 0;

  return (
    <FormDialog
      title={t('import.devices')}
      width={960}
      submitLabel={count > 0 ? t('import.commit-devices', { count }) : t('import.commit')}
      submitDisabled={!canStore}
      onClose={onClose}
      onSubmit={state.store}
      onDone={(stored) => {
        toast.success(t('import.done', { changes: inWords(stored) }));
        onTokens(stored.tokens);
      }}
    >
      <Stack>
        <p>
          {t('import.devices-hint')}{' '}
          <a
            href={api.url('GET /cf/v1/dealer-management/devices/import_template', {
              query: { lang },
            })}
            download
          >
            {t('import.template')}
          </a>
        </p>
        <ImportSteps state={state} />
      </Stack>
    </FormDialog>
  );
}
