import type { ListId, ReadId } from '@portal/shared-contracts/api';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../core/host-context';
import { useLanguage, useText } from '../core/i18n/use-text';
import { ActionButton } from '../page/ActionButton';

interface ExportButtonProps {
  operation: ListId;
  query: object;
  disabled: boolean;
}

export function ExportButton({ operation, query, disabled }: ExportButtonProps): ReactNode {
  const t = useText();
  const { api } = useHost();
  const lang = useLanguage();

  async function download(): Promise<void> {
    // The browser streams a link to disk but can't explain its failure, so ask for one row first.
    await api.call(operation, { query: { ...query, limit: 1 } });
    const href = api.url(`${operation}/export` as ReadId, { query: { ...query, lang } });
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  }

  return (
    <ActionButton icon={<Download />} disabled={disabled} action={download}>
      {t('ui.export')}
    </ActionButton>
  );
}
