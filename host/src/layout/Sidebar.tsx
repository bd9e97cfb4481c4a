import type { Account } from '@portal/shared-contracts/host';
import { shellLinks } from '@portal/shared-contracts/routes';
import { Brand } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../locales';
import { SearchEntry } from '../search/SearchEntry';
import { viewerOf } from '../session/session';
import { useSiteMap } from '../shell';
import { MenuList } from './MenuList';
import { ProfileBlock } from './ProfileBlock';
import styles from './Sidebar.module.css';

export function Sidebar({
  account,
  onSearch,
}: {
  account: Account;
  onSearch: () => void;
}): ReactNode {
  const t = useT();
  const siteMap = useSiteMap();
  return (
    <div className={styles.sidebar}>
      <Link className={styles.home} to={shellLinks.home()}>
        <Brand />
      </Link>
      <SearchEntry onClick={onSearch} />
      <nav aria-label={t('layout.menu')}>
        <MenuList entries={siteMap.menuFor(viewerOf(account))} />
      </nav>
      {account.organization.demo && <p className={styles.demo}>{t('layout.demo')}</p>}
      <ProfileBlock account={account} />
    </div>
  );
}
