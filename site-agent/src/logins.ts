import type { Assignment } from '@portal/shared-contracts/agent';
import { openLogin } from '@portal/shared-contracts/camera-login';
import type { AgentPrivateKey, CameraLogin } from '@portal/shared-contracts/camera-login';
import type { CameraReport, WatchedSource } from './cameras/monitor';
import { log, say } from './messages';

/** Decrypts each of an assignment's logins once. They are kept only in memory. */
export class Logins {
  private opened = new Map<string, CameraLogin | undefined>();

  constructor(private readonly privateKey: AgentPrivateKey) {}

  async open({ sources }: Assignment): Promise<WatchedSource[]> {
    const opened: typeof this.opened = new Map();
    for (const { login: sealed } of sources)
      opened.set(
        sealed,
        this.opened.has(sealed) ? this.opened.get(sealed) : await this.decrypt(sealed),
      );
    this.opened = opened;

    return sources.flatMap((source) => {
      const login = opened.get(source.login);
      return login ? { ...source, login } : [];
    });
  }

  /** A login that can't be read is as good as refused: the dealer has to enter it again. */
  unreadable({ sources }: Assignment): CameraReport[] {
    return sources
      .filter(({ login }) => !this.opened.get(login))
      .flatMap(({ cameras }) => cameras)
      .map(({ serial }) => ({ serial, online: true, password_refused: true }));
  }

  private async decrypt(sealed: string): Promise<CameraLogin | undefined> {
    try {
      return await openLogin(sealed, this.privateKey);
    } catch {
      log(say('loginUnreadable'));
      return undefined;
    }
  }
}
