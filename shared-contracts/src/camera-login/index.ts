import { compactDecrypt, CompactEncrypt } from 'jose';
import type { AgentPublicKey } from '../agent';

/** The address is sealed with the password, so that nobody in between can send it elsewhere. */
export interface CameraLogin {
  url: string;
  username: string;
  password: string;
}

export interface AgentPrivateKey extends AgentPublicKey {
  d: string;
}

/** Encrypts a login as a JWE that only the holder of the agent's private key can read. */
export function sealLogin(login: CameraLogin, publicKey: AgentPublicKey): Promise<string> {
  return new CompactEncrypt(new TextEncoder().encode(JSON.stringify(login)))
    .setProtectedHeader({ alg: 'ECDH-ES', enc: 'A256GCM' })
    .encrypt({ ...publicKey });
}

export async function openLogin(sealed: string, privateKey: AgentPrivateKey): Promise<CameraLogin> {
  const { plaintext } = await compactDecrypt(sealed, { ...privateKey });
  return JSON.parse(new TextDecoder().decode(plaintext)) as CameraLogin;
}
