import { isApiError } from '@portal/shared-contracts/api';
import type { ApiClient } from '@portal/shared-contracts/api';
import type { EventBus, Host } from '@portal/shared-contracts/host';
import type { Language } from '@portal/shared-contracts/i18n';
import type { Profile } from '@portal/shared-contracts/profile';
import { distinctUntilChanged, map } from 'rxjs';
import { accountOf } from '../session/session';
import type { Session } from '../session/session';
import { storedLanguagePick } from '../session/stored-session';
import type { PreferenceStore } from './preference-store';

/** Applies the profile's language and time zone, and returns the function that picks a language. */
export function syncWithProfile(
  preferences: PreferenceStore,
  session: Session,
  api: ApiClient,
  bus: EventBus,
): Host['chooseLanguage'] {
  function save({ id, support_session }: Profile, lang: Language): void {
    // The profile isn't the staff member's to change.
    if (support_session) return;
    api.call('PUT /api/v1/user/users/{id}', { params: { id }, body: { lang } }).then(
      () => session.recheck(),
      (error: unknown) => {
        if (isApiError(error) && error.err)
          bus.publish('toast', { kind: 'warning', text: error.message });
      },
    );
  }

  const profiles = session.state.values.pipe(map((state) => accountOf(state)?.profile));
  profiles
    .pipe(
      map((profile) => profile?.timezone),
      distinctUntilChanged(),
    )
    .subscribe((timeZone) => preferences.setTimeZone(timeZone));
  profiles
    .pipe(distinctUntilChanged((a, b) => a?.id === b?.id && a?.lang === b?.lang))
    .subscribe((profile) => {
      if (!profile) return;
      const picked = storedLanguagePick.read()?.language;
      storedLanguagePick.write(undefined);
      if (picked) save(profile, picked);
      // Also when the profile has none, or the last user's language would stay.
      else if (!profile.support_session)
        preferences.choose({ language: profile.lang ?? undefined });
    });
  session.state.values.subscribe((state) => {
    if (state.status === 'anonymous' && state.signedOut)
      preferences.choose({ language: undefined });
  });

  return (language) => {
    preferences.choose({ language });
    const account = accountOf(session.state.get());
    if (account) save(account.profile, language);
    else storedLanguagePick.write({ language });
  };
}
