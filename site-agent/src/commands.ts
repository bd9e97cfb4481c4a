import type { InputOf, ResultOf } from '@portal/shared-contracts/api';
import { messageOf, say } from './messages';
import { isRefusal } from './portal';
import type { Portal } from './portal';

export type Command = ResultOf<'POST /device/v1/heartbeat'>['commands'][number];
type Outcome = InputOf<'POST /device/v1/commands/{id}'>['body'];

const MAX_ERROR_LENGTH = 500;

/** Carries out each command once, though the gateway repeats it until it hears the outcome. */
export class CommandRunner {
  private readonly started = new Set<string>();
  private readonly unsent = new Map<string, Outcome>();

  constructor(
    private readonly portal: Portal,
    private readonly carryOut: (command: Command) => Promise<void>,
    private readonly onFinished: () => void,
  ) {}

  /** Starts the new ones side by side, and gives their promises, which never reject. */
  async start(commands: Command[]): Promise<Map<Command, Promise<void>>> {
    const running = new Map<Command, Promise<void>>();
    for (const id of this.started)
      if (!commands.some((each) => each.id === id)) this.started.delete(id);

    for (const command of commands.filter(({ id }) => !this.started.has(id))) {
      const { id } = command;
      if (command.state === 'running') {
        // Doing it again could restart a camera twice.
        this.unsent.set(id, { state: 'failed', error: say('interrupted') });
        continue;
      }
      const { state } = await this.report(id, { state: 'running' });
      this.started.add(id);
      if (state === 'running') running.set(command, this.run(command));
    }
    return running;
  }

  async sendOutcomes(): Promise<void> {
    for (const [id, outcome] of this.unsent) {
      await this.report(id, outcome);
      this.unsent.delete(id);
    }
  }

  private async run(command: Command): Promise<void> {
    try {
      await this.carryOut(command);
      this.unsent.set(command.id, { state: 'succeeded' });
    } catch (error) {
      const text = messageOf(error).slice(0, MAX_ERROR_LENGTH);
      this.unsent.set(command.id, { state: 'failed', error: text });
    }
    this.onFinished();
  }

  private async report(id: string, body: Outcome): Promise<{ state: string }> {
    try {
      return await this.portal.call('POST /device/v1/commands/{id}', { params: { id }, body });
    } catch (error) {
      // Its camera has been moved or removed.
      if (isRefusal(error)) return { state: 'cancelled' };
      throw error;
    }
  }
}
