import { words } from '../i18n';
import type { Labels } from '../i18n';
import type { FactorKind, SignInMethod } from './rules';

export const FACTOR_LABELS: Labels<FactorKind> = {
  authenticator: words('Authenticator app', '身份验证器应用'),
  passkey: words('Passkey', '通行密钥'),
};

export const SIGN_IN_METHOD_LABELS: Labels<SignInMethod> = {
  password: words('Password', '密码'),
  passkey: words('Passkey', '通行密钥'),
  company: words('Company sign-in', '企业登录'),
};
