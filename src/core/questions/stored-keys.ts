/**
 * Journals also hold keys that start with a rule, `KIND.NAME`, where today's start with a prefix. The
 * prefix is `NAME`, but for these rules.
 */
const RULES_BY_PREFIX: Readonly<Record<string, string>> = {
  assertion: 'guard.assert',
  'assigned-member': 'state.write',
  atomic: 'concurrency.memory-order',
  attempts: 'retry.limit',
  'awaited-steps': 'ordering.steps concurrency.stale',
  'buffered-channel': 'concurrency.buffer',
  callee: 'predict.call',
  cases: 'dispatch.open dispatch.closed',
  check:
    'guard.exit guard.nothing guard.absent guard.special guard.skip guard.divert guard.stop error.reject error.state error.relation error.midway contrast.outcomes',
  cleanup: 'error.finally error.always',
  'closed-channel': 'concurrency.close',
  comment:
    'alternative.choice alternative.reason alternative.argument alternative.defended alternative.economy alternative.assurance alternative.reference alternative.caution alternative.contract ordering.stated',
  comparison: 'threshold.limit threshold.number threshold.tie',
  container: 'data.pairing data.pending data.seen data.cache data.key data.evict data.register',
  correction: 'guard.mend',
  counter: 'state.upkeep',
  'documented-name': 'suspect.doc',
  'endless-loop': 'loop.forever loop.until',
  'extra-step': 'guard.branch guard.only contrast.platform error.unless',
  'forgotten-state': 'suspect.state',
  handler:
    'error.selective error.convert error.fatal error.undo error.swallow error.default error.skip error.contain error.broad error.expected retry.bounded retry.endless retry.fallback concurrency.absorbed concurrency.interrupted',
  'inner-version': 'delegation.split',
  'last-item': 'data.last',
  'local-import': 'imports.local',
  lock: 'concurrency.read-lock',
  'new-container': 'data.set data.queue data.weak',
  operand: 'guard.both guard.either',
  'paired-fields': 'state.pair',
  'passed-member': 'state.pass',
  'plus-one': 'threshold.shift',
  preparation: 'guard.call state.call',
  'singled-out-error': 'error.single-out error.unwrap',
  spawn: 'concurrency.goroutine',
  'tested-member': 'state.test',
  'type-assertion': 'idiom.assertion',
  unawaited: 'concurrency.forget',
  unsafe: 'idiom.unsafe-call',
  'wait-for-all': 'concurrency.all',
  'write-beside-step':
    'ordering.before-yield ordering.after-yield ordering.before-await ordering.after-await',
};

const PREFIXES = new Map(
  Object.entries(RULES_BY_PREFIX).flatMap(([prefix, rules]) =>
    rules.split(' ').map((rule) => [rule, prefix]),
  ),
);

/** The stored key with its prefix in place of its rule. Some topics' hashes differ too, which `keysOf` covers. */
export function currentKey(stored: string): string {
  return stored.replace(/^(?!explain\.)\w+\.([\w-]+)/, (rule, name: string) => PREFIXES.get(rule) ?? name);
}
