import Bowser from 'bowser';
import type { FastifyRequest } from 'fastify';

const MAX_AGENT_LENGTH = 300;
const MAX_NAME_LENGTH = 60;

/** Such as `Firefox, Windows`. Empty for a program that doesn't say what it is. */
export function browserOf({ headers }: FastifyRequest): string {
  const agent = headers['user-agent']?.slice(0, MAX_AGENT_LENGTH);
  if (!agent) return '';
  const { browser, os } = Bowser.parse(agent);
  return [browser.name, os.name].filter(Boolean).join(', ').slice(0, MAX_NAME_LENGTH);
}
