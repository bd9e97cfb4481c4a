import type { Account } from '@portal/shared-contracts/host';
import { SIDE_MENU_WIDTH_PX } from '@portal/shared-contracts/rules';
import { Brand, Button, useBusEvent, useIsNarrow } from '@portal/shared-ui/core';
import { Menu } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useT } from '../locales';
import { SearchDialog } from '../search/SearchDialog';
import { useSearchShortcut } from '../search/use-search-shortcut';
import { ProofPrompt } from '../session/ProofPrompt';
import { BrowserAdvice } from './BrowserAdvice';
import { EnteredCustomer } from './EnteredCustomer';
import styles from './MainLayout.module.css';
import { useOfflineWork } from './offline-work';
import { OfflineBanner } from './OfflineBanner';
import { showModal } from './show-modal';
import { Sidebar } from './Sidebar';
import { SupportBanner } from './SupportBanner';

const SIDE_MENU = { width: SIDE_MENU_WIDTH_PX };

function Drawer({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactNode {
  return (
    // Only a click on the backdrop has the dialog itself as its target.
    <dialog
      ref={showModal}
      className={styles.drawer}
      style={SIDE_MENU}
      aria-label={useT()('layout.menu')}
      onCancel={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      {children}
    </dialog>
  );
}

export default function MainLayout({
  account,
  children,
}: {
  account: Account;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const isNarrow = useIsNarrow();
  // The drawer belongs to one history entry, so any navigation closes it.
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  if (openedAt !== undefined && (openedAt !== key || !isNarrow)) setOpenedAt(undefined);
  const [isScrolled, setIsScrolled] = useState(false);
  useBusEvent('scrolled', ({ y }) => setIsScrolled(y > 0));

  const [isSearching, setIsSearching] = useState(false);
  function openSearch(): void {
    setOpenedAt(undefined);
    setIsSearching(true);
  }
  useSearchShortcut(openSearch);
  useOfflineWork();

  const sidebar = <Sidebar account={account} onSearch={openSearch} />;
  return (
    <div className={styles.layout}>
      <a className={styles.skip} href="#content">
        {t('layout.skip')}
      </a>
      {!isNarrow && (
        <aside className={styles.side} style={SIDE_MENU}>
          {sidebar}
        </aside>
      )}
      {openedAt === key && <Drawer onClose={() => setOpenedAt(undefined)}>{sidebar}</Drawer>}
      {isSearching && <SearchDialog account={account} onClose={() => setIsSearching(false)} />}

      <ProofPrompt />

      <div className={styles.column}>
        <header className={styles.top} data-scrolled={isScrolled}>
          {isNarrow && (
            <div className={styles.bar}>
              <Button
                type="text"
                size="large"
                icon={<Menu />}
                aria-label={t('layout.open-menu')}
                onClick={() => setOpenedAt(key)}
              />
              <Brand />
            </div>
          )}
          <SupportBanner account={account} />
          <OfflineBanner />
          <BrowserAdvice />
          <EnteredCustomer />
        </header>
        <main id="content" tabIndex={-1}>
          {children}
        </main>
      </div>
    </div>
  );
}
