import { LOGO_TYPES, logoProblem } from '@portal/shared-contracts/rules';
import { Button, useCan, useHold, useHost, useToast } from '@portal/shared-ui/core';
import { ActionButton, Row, Section } from '@portal/shared-ui/page';
import { Image, Upload } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ChangeEvent, ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import styles from './LogoSection.module.css';
import { UploadHint } from './UploadHint';
import { useSaveLogo } from './use-save-logo';

export function LogoSection({ logoUrl }: { logoUrl: string | null }): ReactNode {
  const t = useT();
  const toast = useToast();
  const { api, session } = useHost();
  const canChange = useCan('admin');
  const save = useSaveLogo(logoUrl !== null);
  const picker = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<{ file: File; url: string }>();
  const discard = (): void => setChosen(undefined);
  useHold('unsaved', chosen !== undefined);
  useEffect(() => chosen && (() => URL.revokeObjectURL(chosen.url)), [chosen]);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Or picking the same file again would go unnoticed.
    target.value = '';
    if (!file) return;
    const problem = logoProblem(file);
    if (problem) toast.error(t(problem));
    else setChosen({ file, url: URL.createObjectURL(file) });
  }

  function refuseUndrawable(): void {
    discard();
    toast.error(t('logo.wrong-type'));
  }

  const remove = () =>
    api.call('DELETE /cf/v1/dealer-management/dealers/delete_avatar', {}).then(session.refresh);

  const saved = logoUrl ? <img src={logoUrl} alt={t('logo.title')} /> : <Image />;
  const buttons = chosen ? (
    <>
      <ActionButton
        type="primary"
        action={() => save(chosen.file).then(discard)}
        success={t('common.success')}
      >
        {t('logo.save')}
      </ActionButton>
      <Button onClick={discard}>{t('common.cancel')}</Button>
    </>
  ) : (
    <>
      <Button icon={<Upload />} onClick={() => picker.current?.click()}>
        {t('logo.choose')}
      </Button>
      {logoUrl && (
        <ActionButton action={remove} success={t('common.success')}>
          {t('logo.remove')}
        </ActionButton>
      )}
    </>
  );

  return (
    <Section
      title={t('logo.title')}
      description={t(canChange ? 'logo.rules' : 'profile.admin-only')}
    >
      {canChange && !logoUrl && <UploadHint />}
      <Row>
        <div className={styles.frame} data-empty={!chosen && !logoUrl}>
          {chosen ? (
            <img src={chosen.url} alt={t('logo.preview')} onError={refuseUndrawable} />
          ) : (
            saved
          )}
        </div>
        {canChange && buttons}
      </Row>
      <input
        ref={picker}
        hidden
        type="file"
        accept={LOGO_TYPES.join()}
        aria-label={t('logo.choose')}
        onChange={choose}
      />
    </Section>
  );
}
