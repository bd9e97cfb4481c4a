import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
// Keep it at the version that @simplewebauthn/server uses: two in one process break each other.
import { X509CertificateGenerator } from '@peculiar/x509';

export interface SigningIdentity {
  privateKey: string;
  certificate: string;
}

const RSA_2048 = {
  name: 'RSASSA-PKCS1-v1_5',
  hash: 'SHA-256',
  modulusLength: 2048,
  publicExponent: new Uint8Array([1, 0, 1]),
};

/** For the demo. SAML carries its public key in an X.509 certificate, which Node reads but can't make. */
export async function selfSignedIdentity(commonName: string): Promise<SigningIdentity> {
  const keys = await webcrypto.subtle.generateKey(RSA_2048, true, ['sign', 'verify']);
  const certificate = await X509CertificateGenerator.createSelfSigned({
    name: [{ CN: [commonName] }],
    notBefore: new Date('2025-01-01T00:00:00Z'),
    notAfter: new Date('2049-12-31T23:59:59Z'),
    keys,
  });
  return {
    privateKey: KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString(),
    certificate: certificate.toString('pem'),
  };
}
