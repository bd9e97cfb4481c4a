import { OLD_SECRET_HOURS } from '@portal/shared-contracts/integrations';
import { integrationLinks } from '@portal/shared-contracts/routes';
import type { Webhook } from '@portal/shared-contracts/integrations';
import { useNavigate, useText } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox, Field } from '@portal/shared-ui/form';
import { ActionButton, DialogButton, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { TestButton } from '../delivery-parts';
import { SecretDialog } from './SecretDialog';
import { WebhookDialog } from './WebhookDialog';
import { useWording } from './wording';

export function WebhookActions({ webhook, isOn }: { webhook: Webhook; isOn: boolean }): ReactNode {
  const t = useText();
  const w = useWording();
  const write = useWrite();
  const navigate = useNavigate();
  const [rotated, setRotated] = useState<{ secret: string }>();
  const params = { id: webhook.id };
  const change = (body: Partial<Webhook & { enabled: boolean }>) =>
    write('PATCH /cf/v1/dealer-management/webhooks/{id}', { params, body });

  const rotateDialog = (close: () => void): ReactNode => (
    <FormDialog
      title={w('rotate')}
      submitLabel={w('rotate')}
      initialValues={{ keep_old: true }}
      onSubmit={(body: { keep_old: boolean }) =>
        write('POST /cf/v1/dealer-management/webhooks/{id}/secret', { params, body })
      }
      onDone={setRotated}
      onClose={close}
    >
      <Field name="keep_old" valuePropName="checked" extra={w('keep-old-help')}>
        <Checkbox>{w('keep-old', { hours: OLD_SECRET_HOURS })}</Checkbox>
      </Field>
    </FormDialog>
  );
  const deleteDialog = (close: () => void): ReactNode => (
    <FormDialog
      title={w('delete')}
      submitLabel={t('ui.delete')}
      danger
      onSubmit={() => write('DELETE /cf/v1/dealer-management/webhooks/{id}', { params })}
      onDone={() => void navigate(integrationLinks.webhooks())}
      onClose={close}
    >
      <p>{w('delete-prompt')}</p>
    </FormDialog>
  );

  return (
    <>
      <TestButton
        send={() => write('POST /cf/v1/dealer-management/webhooks/{id}/test', { params })}
      />
      <ActionButton type={isOn ? 'default' : 'primary'} action={() => change({ enabled: !isOn })}>
        {w(isOn ? 'switch-off' : 'switch-on')}
      </ActionButton>
      <DialogButton
        dialog={(close) => <WebhookDialog webhook={webhook} onSubmit={change} onClose={close} />}
      >
        {t('ui.edit')}
      </DialogButton>
      <DialogButton dialog={rotateDialog}>{w('rotate')}</DialogButton>
      <DialogButton danger dialog={deleteDialog}>
        {t('ui.delete')}
      </DialogButton>
      {rotated && <SecretDialog secret={rotated.secret} onClose={() => setRotated(undefined)} />}
    </>
  );
}
