import { THEME_CHOICES } from '@portal/shared-contracts/host';
import type { Account } from '@portal/shared-contracts/host';
import { accountLinks, gatewayPageLinks } from '@portal/shared-contracts/routes';
import {
  Button,
  LanguageSwitch,
  LinkButton,
  Toggle,
  useHost,
  usePreferences,
} from '@portal/shared-ui/core';
import { ChevronsUpDown, CircleHelp, UserRound } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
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
  const { language, themeChoice } = usePreferences();
  const popupId = useId();
  const [helpId, setHelpId] = useState<string>();

  // The cipher loads when the popup opens. Until it has, or if it can't, Help works without an id.
  const renewHelpId = (): void =>
    void import('./help-id').then(
      (module) => setHelpId(module.helpId()),
      () => undefined,
    );
  const close = (): void => document.getElementById(popupId)?.hidePopover();

  return (
    <>
      <button type="button" className={styles.block} popoverTarget={popupId} aria-haspopup="dialog">
        {organization.logo_url ? (
          <img className={styles.avatar} src={organization.logo_url} alt="" />
        ) : (
          <span className={styles.avatar} aria-hidden="true">
            {initialOf(profile.first_name) + initialOf(profile.last_name)}
          </span>
        )}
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
        onBeforeToggle={({ newState }) => newState === 'open' && renewHelpId()}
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
            value={themeChoice}
            options={THEME_CHOICES.map((value) => ({ value, label: t(`profile.theme.${value}`) }))}
            onChange={chooseTheme}
          />
        </div>
        <div className={styles.actions}>
          <LinkButton
            type="text"
            icon={<UserRound />}
            to={accountLinks.profile()}
            onClickCapture={close}
          >
            {t('profile.profile')}
          </LinkButton>
          <Button
            type="text"
            icon={<CircleHelp />}
            href={gatewayPageLinks.guide(language, helpId)}
            target="_blank"
            rel="noreferrer"
          >
            {t('profile.help')}
          </Button>
          <SignOutButton />
        </div>
        <small>{t('profile.release', { release })}</small>
      </div>
    </>
  );
}
