import { onDemand, useToast } from '@portal/shared-ui/core';
import { useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../customer/ConfirmButton';
import type { IssuedToken } from './download-tokens';
import { useT } from './locales';

const TokenDialog = onDemand(() => import('./dialogs/TokenDialog'));

/** Without a customer, it is for all those with full access. */
export function ReissueTokensButton({
  customerId,
  disabled,
}: {
  customerId?: string;
  disabled?: boolean;
}): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const [tokens, setTokens] = useState<IssuedToken[]>([]);

  async function reissue(): Promise<void> {
    const issued = await write('POST /cf/v1/dealer-management/device_tokens', {
      body: { customer_id: customerId },
    });
    if (issued.tokens.length === 0) toast.info(t('devices.token.none-waiting'));
    setTokens(issued.tokens);
  }

  return (
    <>
      <ConfirmButton
        label={t('devices.token.reissue')}
        consequence={t('devices.token.reissue-hint')}
        action={reissue}
        button={{ disabled }}
      />
      {tokens.length > 0 && <TokenDialog tokens={tokens} onClose={() => setTokens([])} />}
    </>
  );
}
