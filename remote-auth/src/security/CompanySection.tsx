import type { InputOf } from '@portal/shared-contracts/api';
import type { CompanySignIn } from '@portal/shared-contracts/security';
import { useText } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import {
  ActionButton,
  Badge,
  Details,
  DialogButton,
  Loaded,
  Row,
  Section,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useWording } from './wording';

type Settings = InputOf<'PUT /cf/v1/dealer-management/company_sign_in'>['body'];
type Provider = NonNullable<CompanySignIn['provider']>;

const required = [{ required: true, whitespace: true }];

function ProviderDialog({
  company,
  onClose,
}: {
  company: CompanySignIn;
  onClose: () => void;
}): ReactNode {
  const w = useWording();
  const write = useWrite();
  return (
    <FormDialog<Settings>
      title={w('company.title')}
      submitLabel={useText()('ui.save')}
      initialValues={company.provider ?? undefined}
      onSubmit={(body) => write('PUT /cf/v1/dealer-management/company_sign_in', { body })}
      onClose={onClose}
    >
      <Field label={w('company.redirect')} htmlFor="redirect" extra={w('company.redirect-hint')}>
        <Input id="redirect" readOnly variant="filled" value={company.redirect_uri} />
      </Field>
      <Field
        name="issuer"
        label={w('company.issuer')}
        extra={w('company.issuer-hint')}
        rules={required}
      >
        <Input inputMode="url" autoComplete="off" spellCheck={false} />
      </Field>
      <Field name="client_id" label={w('company.client-id')} rules={required}>
        <Input autoComplete="off" spellCheck={false} />
      </Field>
      <Field
        name="client_secret"
        label={w('company.client-secret')}
        extra={w('company.save-hint')}
        rules={required}
      >
        <Input.Password autoComplete="new-password" />
      </Field>
    </FormDialog>
  );
}

function ProviderActions({ provider }: { provider: Provider }): ReactNode {
  const w = useWording();
  const write = useWrite();
  const setRequired = (enabled: boolean) =>
    write('PUT /cf/v1/dealer-management/company_sign_in/required', { body: { enabled } });
  const test = async () =>
    location.assign((await write('POST /cf/v1/dealer-management/company_sign_in/test', {})).url);

  const confirmed = (
    label: string,
    text: string,
    action: () => Promise<unknown>,
    danger = false,
  ): ReactNode => (
    <DialogButton
      danger={danger}
      dialog={(close) => (
        <FormDialog
          danger={danger}
          title={w('company.title')}
          submitLabel={label}
          onSubmit={action}
          onClose={close}
        >
          <p>{text}</p>
        </FormDialog>
      )}
    >
      {label}
    </DialogButton>
  );

  return (
    <Row>
      <ActionButton type={provider.tested_at ? 'default' : 'primary'} action={test}>
        {w('company.test')}
      </ActionButton>
      {provider.is_required && (
        <ActionButton action={() => setRequired(false)}>{w('company.stop-requiring')}</ActionButton>
      )}
      {provider.tested_at &&
        !provider.is_required &&
        confirmed(w('company.require'), w('company.require-text'), () => setRequired(true))}
      {confirmed(
        w('factors.remove'),
        w('company.remove-text'),
        () => write('DELETE /cf/v1/dealer-management/company_sign_in', {}),
        true,
      )}
    </Row>
  );
}

function ProviderState({ provider }: { provider: Provider }): ReactNode {
  const w = useWording();
  if (!provider.tested_at) return <Badge tone="warn">{w('company.untested')}</Badge>;
  return (
    <Badge tone="good">{w(provider.is_required ? 'company.required' : 'company.optional')}</Badge>
  );
}

export function CompanySection(): ReactNode {
  const t = useText();
  const w = useWording();
  return (
    <Loaded
      read={useRead('GET /cf/v1/dealer-management/company_sign_in', {}, { live: ['account'] })}
    >
      {(company) => (
        <Section
          title={w('company.title')}
          description={w('company.hint')}
          actions={
            <>
              {company.provider && <ProviderState provider={company.provider} />}
              <DialogButton
                dialog={(close) => <ProviderDialog company={company} onClose={close} />}
              >
                {company.provider ? t('ui.edit') : w('company.set-up')}
              </DialogButton>
            </>
          }
        >
          {company.provider && (
            <>
              <Details
                items={[
                  [w('company.issuer'), company.provider.issuer],
                  [w('company.client-id'), company.provider.client_id],
                ]}
              />
              <ProviderActions provider={company.provider} />
            </>
          )}
        </Section>
      )}
    </Loaded>
  );
}
