import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';

export default function RedeemDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const nameOf = useLicenseName();

  return (
    <FormDialog
      title={t('redeem.title')}
      submitLabel={t('redeem.submit')}
      onClose={onClose}
      onSubmit={(body: { key: string }) =>
        write('POST /cf/v1/dealer-management/redeemed_keys', { body })
      }
      onDone={(key) => toast.success(t('redeem.done', { count: key.quantity, name: nameOf(key) }))}
    >
      <Field
        name="key"
        label={t('redeem.key')}
        extra={t('redeem.hint')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input
          autoFocus
          autoComplete="off"
          spellCheck={false}
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
        />
      </Field>
    </FormDialog>
  );
}
