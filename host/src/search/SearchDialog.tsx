import type { Account } from '@portal/shared-contracts/host';
import { MAX_SEARCH_LENGTH, SEARCH_KINDS } from '@portal/shared-contracts/search';
import { useErrorMessage, useHost } from '@portal/shared-ui/core';
import { LoaderCircle, Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { showModal } from '../layout/show-modal';
import { useT } from '../locales';
import { viewerOf } from '../session/session';
import type { Choice } from './choice';
import { ChoiceList, optionId } from './ChoiceList';
import styles from './SearchDialog.module.css';
import { useRecords } from './use-records';
import { useScreens } from './use-screens';
import { useWording } from './wording';

/** Safari ends a composition before the Enter that ends it, and marks that key only by this code. */
const isComposing = ({ nativeEvent, keyCode }: KeyboardEvent): boolean =>
  nativeEvent.isComposing || keyCode === 229;

/** Comes with the layout, not on demand: people type right after the shortcut, and would lose keys. */
export function SearchDialog({
  account,
  onClose,
}: {
  account: Account;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const say = useWording();
  const errorMessage = useErrorMessage();
  const { navigate } = useHost();
  const listId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [activeId, setActiveId] = useState<string>();
  // Enter was pressed before the results arrived.
  const [isAwaited, setIsAwaited] = useState(false);

  const text = typed.trim();
  const screens = useScreens(viewerOf(account), text);
  const { results, more = [], failure, isLoading, retry } = useRecords(text);
  const moreChoices = more.map(({ kind, link }): Choice => ({
    kind,
    link,
    id: `more-${kind}`,
    title: say('more'),
    detail: say('more-hint'),
    isMore: true,
  }));
  // A newer gateway may find kinds that this host has no words for.
  const choices: Choice[] = [
    ...screens,
    ...SEARCH_KINDS.flatMap((kind) =>
      [...results, ...moreChoices].filter((each) => each.kind === kind),
    ),
  ];
  // Enter must not open a record that was found for an earlier text, unless the user picked it.
  const active = choices.find(({ id }) => id === activeId) ?? (isLoading ? screens : choices)[0];
  const isEmpty = choices.length === 0;

  function choose({ link }: Choice): void {
    onClose();
    navigate(link);
  }

  const openAwaited = useEffectEvent(() => active && choose(active));
  useEffect(() => {
    if (isAwaited && !isLoading) openAwaited();
  }, [isAwaited, isLoading]);

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    const at = active ? choices.indexOf(active) : -1;
    if (event.key === 'ArrowDown') setActiveId(choices[(at + 1) % choices.length]?.id);
    else if (event.key === 'ArrowUp') setActiveId(choices.at(Math.max(at, 0) - 1)?.id);
    else if (event.key === 'Enter' && active) choose(active);
    else if (event.key === 'Enter') setIsAwaited(isLoading);
    else return;
    event.preventDefault();
  }

  function status(): ReactNode {
    if (failure) return null;
    if (!isEmpty)
      return (
        <p className={styles.unseen}>
          {isLoading
            ? say('searching')
            : `${say('results')}: ${choices.filter(({ isMore }) => !isMore).length}${more.length > 0 ? '+' : ''}`}
        </p>
      );
    return (
      <p className={styles.notice}>
        {isLoading ? (
          say('searching')
        ) : (
          <>
            <strong>{say('no-match')}</strong> <span>{say('no-match-hint')}</span>
          </>
        )}
      </p>
    );
  }

  return (
    // Only a click on the backdrop has the dialog itself as its target.
    <dialog
      ref={showModal}
      className={styles.dialog}
      aria-label={t('layout.search')}
      onCancel={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
      // Or it would also close a remote's dialog beneath this one.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
    >
      <div className={styles.field}>
        {isLoading ? <LoaderCircle className={styles.spinner} /> : <Search />}
        <input
          ref={field}
          role="combobox"
          aria-label={t('layout.search')}
          aria-autocomplete="list"
          aria-controls={listId}
          aria-expanded={!isEmpty}
          aria-activedescendant={active && optionId(listId, active)}
          placeholder={say('placeholder')}
          maxLength={MAX_SEARCH_LENGTH}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          enterKeyHint="go"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setActiveId(undefined);
            setIsAwaited(false);
          }}
          onKeyDown={onKeyDown}
        />
        <button type="button" className={styles.close} aria-label={t('ui.close')} onClick={onClose}>
          <X />
        </button>
      </div>

      {failure && (
        <div className={styles.failure} role="alert">
          <span>{errorMessage(failure.error)}</span>
          <button
            type="button"
            onClick={() => {
              setIsAwaited(false);
              retry();
              field.current?.focus();
            }}
          >
            {t('ui.retry')}
          </button>
        </div>
      )}
      <ChoiceList
        id={listId}
        choices={choices}
        active={active}
        isBusy={isLoading}
        onPoint={({ id }) => setActiveId(id)}
        onChoose={choose}
      />
      <div role="status">{status()}</div>

      <footer className={styles.keys} aria-hidden>
        <span>
          <kbd>↑</kbd> <kbd>↓</kbd> {say('key.move')}
        </span>
        <span>
          <kbd>Enter</kbd> {say('key.open')}
        </span>
        <span>
          <kbd>Esc</kbd> {t('ui.close')}
        </span>
      </footer>
    </dialog>
  );
}
