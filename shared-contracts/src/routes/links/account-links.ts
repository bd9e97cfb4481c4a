import { withQuery } from './address';

export const accountLinks = {
  loginAs: (tpp: string, username: string) => withQuery('/login', { tpp, username }),
  partnerProgramme: () => '/signup/info',
  masterKey: () => '/signup/validate',
  signupVerify: () => '/signup/verify',
  register: () => '/register',
  status: () => '/status',
  profile: () => '/user/profile',
  ownSecurity: () => '/user/security',
  teamSecurity: () => '/users/security',
  /** `from` is the sign-in page that the user goes back to. */
  companyLogin: (from?: string) => withQuery('/login/company', { from }),
  users: (filter: { secondFactor?: 'on' | 'off'; status?: string } = {}) =>
    withQuery('/users', filter),
  activity: () => '/users/activity',
};
