export type AuthKey =
  | 'public.headline'
  | 'public.point.health'
  | 'public.point.licenses'
  | 'public.point.revenue'
  | 'login.title'
  | 'login.intro'
  | 'login.tpp'
  | 'login.username'
  | 'login.password'
  | 'login.submit';
