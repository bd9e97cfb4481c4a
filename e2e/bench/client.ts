import { request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { unwrapEnvelope } from '@portal/shared-contracts/api';
import { PASSWORD } from '../support/actions';

/** On plain `http`, which takes far less of the machine from the gateway than `fetch` does. */
export class Client {
  constructor(
    private readonly origin: string,
    private readonly token = '',
  ) {}

  static async signIn(origin: string, username: string, tpp = 'TP1234567'): Promise<Client> {
    const credentials = { tpp, username, password: PASSWORD };
    const { token } = await new Client(origin).call<{ token: string }>('/auth/', credentials);
    return new Client(origin, token);
  }

  send(path: string, body?: object, type = 'application/json'): Promise<IncomingMessage> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': type };
    return new Promise((resolve, reject) =>
      request(this.origin + path, { method: body ? 'POST' : 'GET', headers }, resolve)
        .on('error', reject)
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body)),
    );
  }

  /** Rejects unless the status is 200, so that no refusal passes for a fast reply. */
  async open(path: string, body?: object): Promise<IncomingMessage> {
    const reply = await this.send(path, body);
    if (reply.statusCode !== 200) throw new Error(`${path} answered ${await text(reply)}`);
    return reply;
  }

  async call<Result>(path: string, body?: object): Promise<Result> {
    return unwrapEnvelope(200, await json(await this.open(path, body))) as Result;
  }

  /** Milliseconds from asking to the reply's last byte. */
  async time(path: string, body?: object): Promise<number> {
    const start = performance.now();
    await text(await this.open(path, body));
    return performance.now() - start;
  }
}
