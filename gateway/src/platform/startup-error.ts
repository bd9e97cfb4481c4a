/** A reason not to start that the person at the terminal can fix. It is shown without a stack. */
export class StartupError extends Error {}
