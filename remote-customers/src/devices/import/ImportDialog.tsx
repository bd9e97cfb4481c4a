import type { ResultOf } from '@portal/shared-contracts/api';
import { MAX_IMPORT_BYTES } from '@portal/shared-contracts/rules';
import { Alert, useErrorMessage, useHost, useLanguage, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { LoadingState, Stack, useWrite } from '@portal/shared-ui/page';
import { FileSpreadsheet } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { IssuedToken } from '../dialogs/TokenDialog';
import { useT } from '../locales';
import styles from './import.module.css';
import { ImportPreview, isFlawed } from './ImportPreview';

const IMPORT = 'POST /cf/v1/dealer-management/customers/{id}/devices/import';

interface Choice {
  file: File;
  /** A copy, so that what is imported is what was previewed, even if the file is saved again. */
  form?: FormData;
  preview?: ResultOf<typeof IMPORT>;
  problem?: string;
}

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
  const write = useWrite();
  const { api } = useHost();
  const lang = useLanguage();
  const messageOf = useErrorMessage();
  const [choice, setChoice] = useState<Choice>();
  const params = { id: customerId };

  async function inspect(file: File): Promise<Choice> {
    if (file.size > MAX_IMPORT_BYTES)
      return {
        file,
        problem: t('devices.import.too-large', { megabytes: MAX_IMPORT_BYTES / 2 ** 20 }),
      };
    try {
      const form = new FormData();
      form.set('file', new Blob([await file.arrayBuffer()]), file.name);
      return {
        file,
        form,
        preview: await api.call(IMPORT, { params, query: { dry_run: 'true' } }, { form }),
      };
    } catch (error) {
      return { file, problem: messageOf(error) };
    }
  }

  async function choose(file: File): Promise<void> {
    setChoice({ file });
    const inspected = await inspect(file);
    setChoice((latest) => (latest?.file === file ? inspected : latest));
  }

  const { file, form, preview, problem } = choice ?? {};
  const rows = preview?.rows ?? [];
  const count = rows.some(isFlawed) ? 0 : rows.filter(({ exists }) => !exists).length;

  return (
    <FormDialog
      title={t('devices.import.title')}
      width={900}
      submitLabel={count > 0 ? t('devices.import.commit', { count }) : t('devices.import')}
      submitDisabled={count === 0}
      onClose={onClose}
      onSubmit={() => write(IMPORT, { params }, { form })}
      onDone={({ created, tokens }) => {
        toast.success(t('devices.import.done', { count: created }));
        onTokens(tokens);
      }}
    >
      <Stack>
        <p>
          {t('devices.import.hint')}{' '}
          <a
            href={api.url('GET /cf/v1/dealer-management/devices/import_template', {
              query: { lang },
            })}
            download
          >
            {t('devices.import.template')}
          </a>
        </p>
        <div className={styles.drop}>
          <FileSpreadsheet />
          {file && <strong>{file.name}</strong>}
          {t('devices.import.choose')}
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            aria-label={t('devices.import.file')}
            onChange={({ target }) => {
              const chosen = target.files?.[0];
              if (chosen) void choose(chosen);
              // Otherwise choosing the same file again, once it is corrected, would do nothing.
              target.value = '';
            }}
          />
        </div>
        {problem && <Alert type="error" showIcon title={problem} />}
        {file && !problem && !preview && <LoadingState lines={3} />}
        {preview && <ImportPreview rows={preview.rows} newSites={preview.new_sites} />}
      </Stack>
    </FormDialog>
  );
}
