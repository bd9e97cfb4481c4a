import { gcm } from '@noble/ciphers/aes.js';
import { bytesToHex, hexToBytes, managedNonce, utf8ToBytes } from '@noble/ciphers/utils.js';
import { HELP_LINK } from '../build-config';

/**
 * The fixed text and the time, under AES-256-GCM: nonce, ciphertext and tag in hex. It uses a
 * library because browsers offer `crypto.subtle` only on https and localhost.
 */
export function helpId(now = Date.now()): string {
  const cipher = managedNonce(gcm)(hexToBytes(HELP_LINK.key));
  return bytesToHex(cipher.encrypt(utf8ToBytes(`${HELP_LINK.text}:${now}`)));
}
