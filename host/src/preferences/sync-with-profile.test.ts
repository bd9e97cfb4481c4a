import { State } from '../state';
import { PreferenceStore } from './preference-store';
import { syncWithProfile } from './sync-with-profile';

function loadPage() {
  const preferences = new PreferenceStore();
  const session = { state: new State({ status: 'anonymous' }), recheck: jest.fn() };
  const call = jest.fn().mockResolvedValue({});
  return {
    call,
    pick: syncWithProfile(preferences, session, { call }, {}),
    language: () => preferences.current.get().language,
    signIn: (id, lang) =>
      session.state.set({ status: 'ready', account: { profile: { id, lang } } }),
    end: (signedOut) => session.state.set({ status: 'anonymous', signedOut }),
  };
}

it("returns to the browser's language on signing out", () => {
  const page = loadPage();
  page.signIn('mei', 'zh-CN');
  expect(page.language()).toBe('zh-CN');
  page.end(true);
  expect([page.language(), loadPage().language()]).toEqual(['en-US', 'en-US']);
});

it("doesn't pass the language of an expired session to a user who has picked none", () => {
  loadPage().signIn('mei', 'zh-CN');
  const page = loadPage();
  expect(page.language()).toBe('zh-CN');
  page.signIn('diego', null);
  expect(page.language()).toBe('en-US');
  expect(page.call).not.toHaveBeenCalled();
});

it('gives a language picked on the sign-in page to the next user alone, after a reload too', () => {
  loadPage().pick('zh-CN');
  const page = loadPage();
  page.signIn('mei', null);
  expect(page.language()).toBe('zh-CN');
  page.end(false);
  page.signIn('diego', null);
  expect(page.language()).toBe('en-US');
  expect(page.call.mock.calls.map(([, input]) => input)).toEqual([
    { params: { id: 'mei' }, body: { lang: 'zh-CN' } },
  ]);
});
