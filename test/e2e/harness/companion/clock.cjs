// Moves `Date` in the extension host by the milliseconds in the companion's `clock` file. The clock keeps
// running and timers are untouched, as when a laptop wakes. The editor's other processes keep real time.
const { readFileSync } = require('node:fs');

const shifted = Symbol.for('peruse.clock');

if (process.env.VSCODE_ESM_ENTRYPOINT?.endsWith('extensionHostProcess') && !globalThis[shifted]) {
  const RealDate = Date;
  const now = () => RealDate.now() + Number(readFileSync(`${process.env.PERUSE_COMPANION}/clock`, 'utf8'));
  globalThis[shifted] = true;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
}
