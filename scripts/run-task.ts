import { messageOf } from '../src/core/refusal';

/** Runs a script's main function. A failure prints its cause, without a stack, and sets the exit code. */
export function runTask(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
