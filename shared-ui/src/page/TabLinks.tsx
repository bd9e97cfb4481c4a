import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { useIsNarrow } from '../core/use-is-narrow';
import styles from './TabLinks.module.css';

/** Tabs that are links, so that each has an address and Back works. */
export function TabLinks({
  label,
  tabs,
}: {
  label: string;
  tabs: { to: string; label: ReactNode }[];
}): ReactNode {
  const strip = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const isNarrow = useIsNarrow();
  // On a phone the strip scrolls, and the current tab may lie beyond its edge.
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (isNarrow && strip.current && current)
      strip.current.scrollLeft =
        current.offsetLeft - (strip.current.clientWidth - current.offsetWidth) / 2;
  }, [pathname, isNarrow]);

  return (
    <nav ref={strip} aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <NavLink key={tab.to} to={tab.to} end>
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}
