/** A failure that the person at the terminal can fix. It is shown without a stack. */
export class CommandError extends Error {}
