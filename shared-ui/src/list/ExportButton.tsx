import type { ListId, ReadId } from '@portal/shared-contracts/api';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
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

/** Excel needs this byte order mark, and decoding a reply as text drops it. */
const BYTE_ORDER_MARK = '\uFEFF';

const save = (href: string, download = ''): void =>
  Object.assign(document.createElement('a'), { href, download }).click();

export function ExportButton({ operation, query, disabled }: ExportButtonProps): ReactNode {
  const t = useText();
  const { api, session } = useHost();
  const lang = useLanguage();

  const csv = `${operation}/export` as ReadId;
  const input = { query: { ...query, lang } };

  async function download(): Promise<void> {
    if (session.enteredCustomerId.get()) {
      // A link would carry the dealer's own cookie, and export more than this tab shows.
      const text = (await api.call(csv, input, { document: true })) as string;
      const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv' }));
      save(href, `${operation.split('/').at(-1)}.csv`);
      setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
      return;
    }
    // The browser streams a link to disk but can't explain its failure, so ask for one row first.
    await api.call(operation, { query: { ...query, limit: 1 } });
    save(api.url(csv, input));
  }

  return (
    <ActionButton icon={<Download />} disabled={disabled} action={download}>
      {t('ui.export')}
    </ActionButton>
  );
}
