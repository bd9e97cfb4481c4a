import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const FLAGS = { present: 0x01, verified: 0x04, withCredential: 0x40 };
/** The labels and values of COSE, for a key on P-256 that signs with ES256. */
const COSE = { type: 1, algorithm: 3, curve: -1, x: -2, y: -3, ec2: 2, es256: -7, p256: 1 };

const sha256 = (data: string | Buffer): Buffer => createHash('sha256').update(data).digest();
const encode = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64url');

/** A passkey in software, for tests without a browser. Like a synced one, it counts no signatures. */
export class TestPasskey {
  private readonly id = randomBytes(16);
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  constructor(private readonly origin: string) {}

  create(options: string): string {
    const { x = '', y = '' } = this.keys.publicKey.export({ format: 'jwk' });
    const publicKey = new Map<number, number | Uint8Array>([
      [COSE.type, COSE.ec2],
      [COSE.algorithm, COSE.es256],
      [COSE.curve, COSE.p256],
      [COSE.x, Uint8Array.from(Buffer.from(x, 'base64url'))],
      [COSE.y, Uint8Array.from(Buffer.from(y, 'base64url'))],
    ]);
    const authData = Buffer.concat([
      this.header(FLAGS.present | FLAGS.withCredential),
      Buffer.alloc(16),
      Buffer.from([0, this.id.length]),
      this.id,
      isoCBOR.encode(publicKey),
    ]);
    const attestation = new Map<string, string | Uint8Array | Map<string, string>>([
      ['fmt', 'none'],
      ['attStmt', new Map()],
      ['authData', Uint8Array.from(authData)],
    ]);
    return this.credential({
      clientDataJSON: encode(clientData('webauthn.create', options, this.origin)),
      attestationObject: encode(isoCBOR.encode(attestation)),
    });
  }

  sign(options: string, { isUserVerified = true, origin = this.origin } = {}): string {
    const authData = this.header(FLAGS.present | (isUserVerified ? FLAGS.verified : 0));
    const client = clientData('webauthn.get', options, origin);
    return this.credential({
      clientDataJSON: encode(client),
      authenticatorData: encode(authData),
      signature: encode(
        sign('sha256', Buffer.concat([authData, sha256(client)]), this.keys.privateKey),
      ),
    });
  }

  private header(flags: number): Buffer {
    return Buffer.concat([sha256(new URL(this.origin).hostname), Buffer.from([flags, 0, 0, 0, 0])]);
  }

  private credential(response: object): string {
    const id = encode(this.id);
    return JSON.stringify({ id, rawId: id, type: 'public-key', response });
  }
}

function clientData(type: string, options: string, origin: string): Buffer {
  const { challenge } = JSON.parse(options) as { challenge: string };
  return Buffer.from(JSON.stringify({ type, challenge, origin }));
}
