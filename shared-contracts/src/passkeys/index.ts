// The browser's side of a passkey. Import it only from code that loads on demand.
import { startAuthentication, startRegistration } from '@simplewebauthn/browser';
import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import { unwrapEnvelope } from '../api';
import type { ApiClient } from '../api';
import { words } from '../i18n';
import type { Language } from '../i18n';

const NO_PASSKEY = words(
  'The browser gave no passkey. It was cancelled or took too long, or this device has none to give.',
  '浏览器未提供通行密钥：操作已取消或超时，或此设备上没有可用的通行密钥。',
);
const HAS_PASSKEY = words(
  'This device already has a passkey for you.',
  '此设备上已有您的通行密钥。',
);

/** A failure takes the form of the gateway's refusals, so that forms and buttons show it as they do those. */
async function asJson(ceremony: Promise<object>, language: Language): Promise<string> {
  try {
    return JSON.stringify(await ceremony);
  } catch (error) {
    const message = ((error as Error).name === 'InvalidStateError' ? HAS_PASSKEY : NO_PASSKEY)[
      language
    ];
    return unwrapEnvelope(400, { err: { ec: 400, em: message, dm: message } }) as never;
  }
}

export function createPasskey(options: string, language: Language): Promise<string> {
  const optionsJSON = JSON.parse(options) as PublicKeyCredentialCreationOptionsJSON;
  return asJson(startRegistration({ optionsJSON }), language);
}

export async function signWithPasskey(api: ApiClient, language: Language): Promise<string> {
  const { options } = await api.call('POST /auth/passkey/options', {});
  const optionsJSON = JSON.parse(options) as PublicKeyCredentialRequestOptionsJSON;
  return asJson(startAuthentication({ optionsJSON }), language);
}
