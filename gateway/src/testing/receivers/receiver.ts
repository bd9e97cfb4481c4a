import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Answer {
  status: number;
  body?: string;
  headers?: Record<string, string>;
}

export type Service = (request: Received) => Answer | Promise<Answer>;

/** An HTTP server on loopback that plays one service. */
export class Receiver {
  readonly requests: Received[] = [];
  /** The requests that got a 2xx answer. */
  readonly accepted: Received[] = [];
  /** Given in place of the service's next answers. */
  readonly nextAnswers: Answer[] = [];

  private constructor(private readonly server: Server) {}

  static async start(service: Service = () => ({ status: 204 })): Promise<Receiver> {
    const server = createServer((incoming, response) => {
      void buffer(incoming).then(async (body) => {
        const request = { path: incoming.url ?? '', headers: incoming.headers, body };
        receiver.requests.push(request);
        const answer = receiver.nextAnswers.shift() ?? (await service(request));
        if (answer.status < 300) receiver.accepted.push(request);
        response.writeHead(answer.status, answer.headers).end(answer.body);
      });
    });
    const receiver = new Receiver(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** The accepted requests' JSON. */
  get payloads(): unknown[] {
    return this.accepted.map(({ body }): unknown => JSON.parse(body.toString()));
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
