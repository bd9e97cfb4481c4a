import type { Account } from '@portal/shared-contracts/host';
import { LanguageSwitch, Toggle, useHost, usePreferences } from '@portal/shared-ui/core';
import { ChevronsUpDown } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { THEME_CHOICES } from '../preferences/preference-store';
import { useShell } from '../shell';
import styles from './ProfileBlock.module.css';
import { SignOutButton } from './SignOutButton';

const initialOf = (name: string): string => Array.from(name)[0] ?? '';

export function ProfileBlock({
  account: { profile, organization },
}: {
  account: Account;
}): ReactNode {
  const t = useT();
  const { chooseTheme } = useHost();
  const { release } = useShell().boot;
  const popupId = useId();

  return (
    <>
      <button type="button" className={styles.block} popoverTarget={popupId} aria-haspopup="dialog">
        <span className={styles.avatar} aria-hidden="true">
          {initialOf(profile.first_name) + initialOf(profile.last_name)}
        </span>
        <span className={styles.names}>
          <strong>{profile.username}</strong>
          <span>{organization.name}</span>
        </span>
        <ChevronsUpDown />
      </button>

      <div
        id={popupId}
        popover="auto"
        role="dialog"
        aria-label={t('profile.account')}
        className={styles.popup}
      >
        <div className={styles.names}>
          <strong>{`${profile.first_name} ${profile.last_name}`}</strong>
          <span>{profile.email}</span>
          <span>{organization.tpp_number}</span>
        </div>
        <div className={styles.choices}>
          <LanguageSwitch />
          <Toggle
            label={t('profile.theme')}
            value={usePreferences().themeChoice}
            options={THEME_CHOICES.map((value) => ({ value, label: t(`profile.theme.${value}`) }))}
            onChange={chooseTheme}
          />
        </div>
        <div className={styles.actions}>
          <SignOutButton />
        </div>
        <small>{t('profile.release', { release })}</small>
      </div>
    </>
  );
}
