import { Brand, LanguageSwitch, usePageTitle } from '@portal/shared-ui/core';
import { Activity, CircleDollarSign, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './PublicLayout.module.css';

interface PublicLayoutProps {
  title: string;
  intro?: string;
  /** Above the title. */
  back?: ReactNode;
  /** Other ways to go, at the foot. */
  links?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** The frame of every screen that needs no sign-in. */
export function PublicLayout({
  title,
  intro,
  back,
  links,
  wide,
  children,
}: PublicLayoutProps): ReactNode {
  const t = useT();
  usePageTitle(title);
  return (
    <div className={styles.layout}>
      <div className={styles.column}>
        <header>
          <Brand />
          <LanguageSwitch />
        </header>
        <main data-wide={wide}>
          {back && <div className={styles.back}>{back}</div>}
          <h1>{title}</h1>
          {intro && <p className={styles.intro}>{intro}</p>}
          <div className={styles.content}>{children}</div>
          {links && <div className={styles.links}>{links}</div>}
        </main>
      </div>
      <aside className={styles.story}>
        <p>{t('public.headline')}</p>
        <ul>
          <li>
            <Activity /> {t('public.point.health')}
          </li>
          <li>
            <KeyRound /> {t('public.point.licenses')}
          </li>
          <li>
            <CircleDollarSign /> {t('public.point.revenue')}
          </li>
        </ul>
      </aside>
    </div>
  );
}
