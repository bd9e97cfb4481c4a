import { isApiError } from '@portal/shared-contracts/api';
import { matchLanguage } from '@portal/shared-contracts/i18n';
import type {
  Labels,
  Language,
  MessageKey,
  MessageValues,
  UiKey,
} from '@portal/shared-contracts/i18n';
import { useTranslation } from 'react-i18next';

export type Translate<Key extends string = never> = (
  key: Key | MessageKey | UiKey,
  values?: MessageValues,
) => string;

/** Knows the shared keys, and those of the remote: `export const useT = useText<AlertsKey>`. */
export function useText<Key extends string = never>(): Translate<Key> {
  return useTranslation().t;
}

/** The language on screen, which follows the chosen one as soon as its wording has arrived. */
export function useLanguage(): Language {
  return matchLanguage(useTranslation().i18n.language);
}

export interface LabelReader<Value extends string> {
  /** A value that this build doesn't know yet shows as it is. */
  of: (value: Value) => string;
  options: { value: Value; label: string }[];
}

export function useLabels<Value extends string>(labels: Labels<Value>): LabelReader<Value> {
  const language = useLanguage();
  const of = (value: Value): string =>
    Object.hasOwn(labels, value) ? labels[value][language] : value;
  return {
    of,
    options: (Object.keys(labels) as Value[]).map((value) => ({ value, label: of(value) })),
  };
}

/** Puts any failure into words for the user. */
export function useErrorMessage(): (error: unknown) => string {
  const t = useText();
  return (error) => {
    if (!isApiError(error)) return t('common.error');
    if (error.timedOut) return t('common.timeout');
    return error.err ? error.message : t('ui.unreachable');
  };
}
