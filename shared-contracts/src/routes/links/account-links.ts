import { withQuery } from './address';

export const accountLinks = {
  loginAs: (tpp: string, username: string) => withQuery('/login', { tpp, username }),
  partnerProgramme: () => '/signup/info',
  masterKey: () => '/signup/validate',
  signupVerify: () => '/signup/verify',
  register: () => '/register',
  status: () => '/status',
  profile: () => '/user/profile',
  users: () => '/users',
  activity: () => '/users/activity',
};
