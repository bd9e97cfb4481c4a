import { INSTALLER_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import { IMPORT_LIMITS } from '@portal/shared-contracts/imports';
import type { ImportResult } from '@portal/shared-contracts/imports';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Alert, Button, LinkButton, useFormat, useHost, useLanguage } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { Page, Row, Section, Stack } from '@portal/shared-ui/page';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { InviteButton } from '../customer-list/InviteButton';
import { downloadTokens } from '../devices/download-tokens';
import { ImportSteps } from './ImportSteps';
import { useT } from './locales';
import { useChangesInWords } from './Outcome';
import { useImport } from './use-import';

function Upload({ onDone }: { onDone: (stored: ImportResult) => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { api } = useHost();
  const lang = useLanguage();
  const state = useImport();

  return (
    <Section>
      <Form onSubmit={state.store} onDone={onDone}>
        <Stack>
          <p>
            {t('import.book-hint', { rows: format.number(IMPORT_LIMITS.book.rows) })}{' '}
            <a
              href={api.url('GET /cf/v1/dealer-management/imports/template', { query: { lang } })}
              download
            >
              {t('import.template')}
            </a>
          </p>
          <ImportSteps state={state} />
          <Row>
            <SubmitButton disabled={!state.canStore}>{t('import.commit')}</SubmitButton>
          </Row>
        </Stack>
      </Form>
    </Section>
  );
}

function NextSteps({ stored }: { stored: ImportResult }): ReactNode {
  const t = useT();
  const inWords = useChangesInWords();
  const { tokens, added } = stored;

  return (
    <>
      <Alert type="success" showIcon title={t('import.done', { changes: inWords(stored) })} />
      {tokens.length > 0 && (
        <Section
          title={t('import.tokens')}
          description={t('import.tokens-hint', { count: tokens.length })}
        >
          <Row>
            <Button icon={<Download />} onClick={() => downloadTokens(tokens)}>
              {t('devices.token.download')}
            </Button>
          </Row>
        </Section>
      )}
      {added.customers > 0 && (
        <Section
          title={t('import.invite')}
          description={t('import.invite-hint', { days: INSTALLER_ACCESS_DAYS })}
        >
          <Row>
            <InviteButton />
          </Row>
        </Section>
      )}
      <Row>
        <LinkButton type="primary" to={customerLinks.customers()}>
          {t('import.to-customers')}
        </LinkButton>
      </Row>
    </>
  );
}

export default function BookImportPage(): ReactNode {
  const t = useT();
  const [stored, setStored] = useState<ImportResult>();
  return (
    <Page
      title={t('import.book')}
      description={t('import.book-description')}
      back={{ to: customerLinks.customers(), label: t('list.title') }}
    >
      {stored ? <NextSteps stored={stored} /> : <Upload onDone={setStored} />}
    </Page>
  );
}
