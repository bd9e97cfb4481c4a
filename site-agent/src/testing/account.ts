import { createHash, randomBytes } from 'node:crypto';

export type DigestAlgorithm = 'MD5' | 'SHA-256';

const REALM = 'Test camera';
const LOCK_AFTER = 5;
const TOLERATED_SKEW_MS = 5000;

/** A test camera's one user. Like a real one, it locks after a few wrong logins in a row. */
export class Account {
  wrongAttempts = 0;
  /** For onvif-util, which sends one nonce for a whole second. */
  allowsRepeatedNonces = false;
  private wrongInARow = 0;
  /** The highest count that each nonce was used with. */
  private readonly nonceCounts = new Map<string, number>();
  private readonly usedNonces = new Set<string>();

  constructor(
    public username = 'admin',
    public password = 'secret',
  ) {}

  challenge(algorithm: DigestAlgorithm): string {
    const nonce = randomBytes(12).toString('hex');
    this.nonceCounts.set(nonce, 0);
    return `Digest realm="${REALM}", qop="auth, auth-int", nonce="${nonce}", algorithm=${algorithm}`;
  }

  /** RFC 7616. A nonce is good again only with a higher count. */
  acceptsDigest(header: string, algorithm: DigestAlgorithm, method: string, uri: string): boolean {
    const pairs = [...header.matchAll(/(\w+)=(?:"([^"]*)"|([^,\s]*))/g)];
    const given = new Map(pairs.map(([, name, quoted, bare]) => [name, quoted ?? bare]));
    const hash = (...parts: (string | undefined)[]): string =>
      createHash(algorithm.replace('-', '')).update(parts.join(':')).digest('hex');
    const expected = hash(
      hash(this.username, REALM, this.password),
      ...['nonce', 'nc', 'cnonce'].map((name) => given.get(name)),
      'auth',
      hash(method, uri),
    );
    const nonce = given.get('nonce') ?? '';
    const count = parseInt(given.get('nc') ?? '', 16);
    const isFresh = count > (this.nonceCounts.get(nonce) ?? Infinity);
    if (isFresh) this.nonceCounts.set(nonce, count);
    return this.count(
      isFresh &&
        given.get('username') === this.username &&
        given.get('uri') === uri &&
        given.get('response') === expected,
    );
  }

  /** WS-Security's UsernameToken: its time must be the camera's, and its nonce new. */
  acceptsToken(field: (name: string) => string, cameraTime: number): boolean {
    const expected = createHash('sha1')
      .update(Buffer.from(field('Nonce'), 'base64'))
      .update(field('Created') + this.password)
      .digest('base64');
    const isReplay = !this.allowsRepeatedNonces && this.usedNonces.has(field('Nonce'));
    this.usedNonces.add(field('Nonce'));
    return this.count(
      !isReplay &&
        Math.abs(Date.parse(field('Created')) - cameraTime) <= TOLERATED_SKEW_MS &&
        field('Username') === this.username &&
        field('Password') === expected,
    );
  }

  private count(isRight: boolean): boolean {
    const isAccepted = isRight && this.wrongInARow < LOCK_AFTER;
    this.wrongInARow = isAccepted ? 0 : this.wrongInARow + 1;
    if (!isAccepted) this.wrongAttempts += 1;
    return isAccepted;
  }
}
