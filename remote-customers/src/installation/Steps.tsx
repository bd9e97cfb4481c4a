import { INSTALL_STEPS } from '@portal/shared-contracts/customers';
import type { CustomerDetail, InstallStep } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Link } from '@portal/shared-ui/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './wizard.module.css';

interface StepsProps {
  current: InstallStep;
  /** Until the account exists, there is no other step to go to. */
  customer?: CustomerDetail;
}

export function Steps({ current, customer }: StepsProps): ReactNode {
  const t = useT();
  const done: Partial<Record<InstallStep, boolean>> = customer
    ? {
        account: true,
        sites: customer.sites > 0,
        bridges: customer.recorders > 0,
        cameras: customer.cameras > 0,
      }
    : {};

  return (
    <nav aria-label={t('install.steps')}>
      <ol className={styles.steps}>
        {INSTALL_STEPS.map((step, index) => {
          const content = (
            <>
              <span className={styles.mark} data-done={done[step]}>
                {done[step] ? <Check role="img" aria-label={t('install.done')} /> : index + 1}
              </span>
              {t(`install.step.${step}`)}
            </>
          );
          return (
            <li key={step} aria-current={step === current ? 'step' : undefined}>
              {customer ? (
                <Link to={customerLinks.installation(customer.id, step)}>{content}</Link>
              ) : (
                <span>{content}</span>
              )}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
