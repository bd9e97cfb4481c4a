import type { CallOptions } from '@portal/shared-contracts/api';
import { IMPORT_LIMITS, IMPORT_TIMEOUT_MS } from '@portal/shared-contracts/imports';
import type { ImportOptions, ImportResult, ImportTarget } from '@portal/shared-contracts/imports';
import { useErrorMessage, useHold, useHost } from '@portal/shared-ui/core';
import { useDebounced } from '@portal/shared-ui/fields';
import { useWrite } from '@portal/shared-ui/page';
import { useEffect, useEffectEvent, useState } from 'react';
import { useT } from './locales';

interface Upload {
  /** A copy, so that what is imported is what was previewed, even if the file is saved again. */
  file: File;
  options: ImportOptions;
}

interface Preview {
  of: Upload;
  result?: ImportResult;
  problem?: string;
}

export interface Import {
  target: ImportTarget;
  file?: File;
  options: ImportOptions;
  /** The latest preview of this file. While `isReading`, it doesn't show the latest choices yet. */
  result?: ImportResult;
  problem?: string;
  isReading: boolean;
  isStoring: boolean;
  canStore: boolean;
  chooseFile: (file: File) => Promise<void>;
  choose: (changes: ImportOptions) => void;
  store: () => Promise<ImportResult>;
}

function asForm({ file, options }: Upload): CallOptions {
  const form = new FormData();
  form.set('options', JSON.stringify(options));
  form.set('file', file);
  return { form, timeoutMs: IMPORT_TIMEOUT_MS };
}

export const changeCount = ({ added, updated }: ImportResult): number =>
  Object.values(added).reduce((sum, count) => sum + count, updated);

/** Previews a file after each choice, and stores it. Without a customer, it is the whole book. */
export function useImport(customerId?: string): Import {
  const t = useT();
  const { api } = useHost();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const target = customerId ? 'customer' : 'book';
  const [upload, setUpload] = useState<Upload>();
  const [preview, setPreview] = useState<Preview>();
  const [isStoring, setIsStoring] = useState(false);
  const settled = useDebounced(upload);
  useHold('dialog', upload !== undefined);

  function send(call: typeof write, given: Upload, dryRun: boolean, signal?: AbortSignal) {
    const query = { dry_run: String(dryRun) };
    const options = { ...asForm(given), signal };
    return customerId
      ? call(
          'POST /cf/v1/dealer-management/customers/{id}/devices/import',
          { params: { id: customerId }, query },
          options,
        )
      : call('POST /cf/v1/dealer-management/imports', { query }, options);
  }

  const inspect = useEffectEvent(async (of: Upload, signal: AbortSignal): Promise<void> => {
    const megabytes = IMPORT_LIMITS[target].bytes / 2 ** 20;
    if (of.file.size > IMPORT_LIMITS[target].bytes)
      return setPreview({ of, problem: t('import.too-large', { megabytes }) });
    try {
      setPreview({ of, result: await send(api.call, of, true, signal) });
    } catch (error) {
      if (signal.aborted) return;
      // The choices stay in view, since one of them may be the cause.
      setPreview((last) => ({
        of,
        result: last?.of.file === of.file ? last.result : undefined,
        problem: messageOf(error),
      }));
    }
  });

  useEffect(() => {
    const request = new AbortController();
    if (settled) void inspect(settled, request.signal);
    return () => request.abort();
  }, [settled]);

  const shown = preview?.of.file === upload?.file ? preview : undefined;
  const { result, problem } = shown ?? {};
  const isReading = upload !== preview?.of;
  const isSound = !problem && result?.total.flawed === 0 && result.problems.length === 0;

  return {
    target,
    file: upload?.file,
    options: upload?.options ?? {},
    result,
    problem,
    isReading,
    isStoring,
    canStore: !isReading && isSound && changeCount(result) > 0,

    async chooseFile(chosen) {
      const file = new File([await chosen.arrayBuffer()], chosen.name);
      // A corrected file keeps what its columns and values mean, but its rows and its encoding may be others.
      const { columns, matches, manufacturer, timezone } = upload?.options ?? {};
      const isSame = chosen.name === upload?.file.name;
      setUpload({ file, options: isSame ? { columns, matches, manufacturer, timezone } : {} });
    },

    choose: (changes) =>
      setUpload((last) => last && { ...last, options: { ...last.options, ...changes } }),

    async store() {
      if (!upload) throw new Error('No file has been chosen');
      setIsStoring(true);
      return send(write, upload, false).finally(() => setIsStoring(false));
    },
  };
}
