import { Alert } from '@portal/shared-ui/core';
import { ActionButton, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';

const HINT = { hint_key: 'upload_photo' } as const;

/** Once dismissed it stays so, on every device. */
export function UploadHint(): ReactNode {
  const t = useT();
  const write = useWrite();
  const { data: records } = useRead('GET /bw/v1/user_hint_record/user_hint_records', {
    query: HINT,
  });
  if (!records || records.results[0]?.actions.allow) return null;

  const dismiss = () =>
    write('POST /bw/v1/user_hint_record/user_hint_records', {
      body: { product: 'dealer_portal', client: 'web', ...HINT, actions: { allow: true } },
    });
  return (
    <Alert
      role="note"
      type="info"
      title={t('logo.hint')}
      action={
        <ActionButton size="small" action={dismiss}>
          {t('logo.dismiss')}
        </ActionButton>
      }
    />
  );
}
