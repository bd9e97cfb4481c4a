import { accountLinks } from '@portal/shared-contracts/routes';
import { Link, LinkButton } from '@portal/shared-ui/core';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { backToLogin } from '../login/login-draft';
import { PublicLayout } from '../public/PublicLayout';
import { MasterKeyForm } from './MasterKeyForm';
import styles from './signup.module.css';

const ANSWERS = ['have', 'have-not'] as const;

export default function MasterKeyPage(): ReactNode {
  const t = useT();
  const [answer, setAnswer] = useState<(typeof ANSWERS)[number]>();

  return (
    <PublicLayout
      title={t('key.title')}
      back={
        <Link to={backToLogin(accountLinks.signupVerify())}>
          <ArrowLeft /> {t('ui.back')}
        </Link>
      }
    >
      <div role="radiogroup" aria-label={t('key.title')} className={styles.answers}>
        {ANSWERS.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name="answer"
              checked={answer === each}
              onChange={() => setAnswer(each)}
            />
            {t(`register.master-key.${each}`)}
          </label>
        ))}
      </div>
      {answer === 'have' && <MasterKeyForm />}
      {answer === 'have-not' && (
        <>
          <p>{t('key.none-hint')}</p>
          <LinkButton type="primary" size="large" to={accountLinks.partnerProgramme()}>
            {t('key.learn')}
          </LinkButton>
        </>
      )}
    </PublicLayout>
  );
}
