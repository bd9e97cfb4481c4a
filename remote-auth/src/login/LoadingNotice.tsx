import { words } from '@portal/shared-contracts/i18n';
import { useLanguage } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import styles from './LoadingNotice.module.css';

// Not in the catalogue, which the browser would download for nothing.
const SUBMITTED = words('Signing in as soon as the page has loaded…', '页面加载完成后将立即登录…');
const OVERDUE = words(
  "The page hasn't finished loading. Check your connection, and reload it if nothing happens.",
  '页面尚未加载完成。请检查网络连接；如果仍无反应，请刷新页面。',
);

/** Part of the prerendered page only. Its styles decide when each line shows, as no script is there to. */
export function LoadingNotice(): ReactNode {
  const language = useLanguage();
  return (
    <div role="status" className={styles.notices}>
      <p className={styles.submitted}>{SUBMITTED[language]}</p>
      <p className={styles.overdue}>{OVERDUE[language]}</p>
    </div>
  );
}
