import { shellLinks } from '@portal/shared-contracts/routes';
import { Compass, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from './i18n/use-text';
import { LinkButton } from './LinkButton';
import styles from './StatusScreen.module.css';
import { usePageTitle } from './use-page-title';

interface StatusScreenProps {
  icon: ReactNode;
  /** Shown large, above the title. */
  code?: string;
  title: string;
  description?: string;
  action?: ReactNode;
  role?: 'alert';
}

/** Stands in for a page that can't be shown, and says why. */
export function StatusScreen({
  icon,
  code,
  title,
  description,
  action,
  role,
}: StatusScreenProps): ReactNode {
  usePageTitle(title);
  return (
    <section className={styles.screen} role={role}>
      <span className={styles.icon}>{icon}</span>
      {code && <p className={styles.code}>{code}</p>}
      <h1>{title}</h1>
      {description && <p className={styles.description}>{description}</p>}
      {action}
    </section>
  );
}

function HomeButton(): ReactNode {
  return (
    <LinkButton type="primary" to={shellLinks.home()}>
      {useText()('ui.go-home')}
    </LinkButton>
  );
}

export function NotFound({
  description,
  action,
}: Pick<StatusScreenProps, 'description' | 'action'>): ReactNode {
  const t = useText();
  return (
    <StatusScreen
      icon={<Compass />}
      code="404"
      title={t('common.not-found')}
      description={description}
      action={action ?? <HomeButton />}
    />
  );
}

export function NoPermission(): ReactNode {
  const t = useText();
  return (
    <StatusScreen
      icon={<Lock />}
      title={t('common.no-permission')}
      description={t('ui.ask-admin')}
      action={<HomeButton />}
    />
  );
}
