import { describe, expect, it } from 'vitest';
import { locateElsewhere, similarity } from '../../../src/core/locate/other-file';
import { BOTH, drawn, locationDrawn, parsed, signed } from './drawing';

const BACKOFF = `
   |def backoff(attempt, ceiling):
   |    delay = min(BASE_DELAY * 2 ** attempt, ceiling)
   |    jitter = random.uniform(0, delay / 10)
  =|    return delay + jitter`;
const WHOLE = BACKOFF.replaceAll(' |', '=|');
const OTHER = `
   |
   |def connect(address):
   |    return Socket(address).open()
   |`;

describe.each(BOTH)('code in another file, %s', (grammar) => {
  async function check(before: string, candidate: string): Promise<void> {
    const location = locateElsewhere(
      await parsed('old.py', drawn(before).lines, grammar),
      signed(drawn(before))[0],
      await parsed('new.py', drawn(candidate).lines, grammar),
    );
    expect(location).toEqual(locationDrawn(candidate));
  }

  it('is found when its function moved', () => check(WHOLE + OTHER, ` |import random${WHOLE}`));

  it('is found as one line of a function that moved', () => check(BACKOFF, OTHER + BACKOFF));

  it('is found when its function was renamed on the way', () =>
    check(WHOLE, OTHER + WHOLE.replaceAll('=|', '~|').replace('backoff', 'pause_for')));

  it('is found when a short function moved under its name', () => {
    const short = '\n=|def is_ready(job):\n=|    return job.state == READY';
    return check(short + OTHER, ` |import enum${short}`);
  });

  it('is not an equal line in other code', () =>
    check(
      BACKOFF,
      ' |def latency(link):\n |    delay, jitter = link.measure()\n |    return delay + jitter',
    ));

  it('is not its lines scattered over a long function', () => {
    const [, , ...lines] = BACKOFF.replace('=|', ' |').split('\n');
    const steps = (at: number) =>
      [1, 2, 3, 4].map((n) => ` |    report.add_measurement(link.samples[${at}${n}], "stage ${at}${n}")`);
    const scattered = lines.flatMap((line, at) => [...steps(at), line]);
    return check(
      BACKOFF.replaceAll(' |    ', '=|    '),
      [' |def measure(link, report):', ...scattered].join('\n'),
    );
  });

  it('is not another function of the same name', () =>
    check(WHOLE, ' |def backoff(attempt, ceiling):\n |    return SCHEDULE[attempt]'));

  it('is not a common import', () =>
    check(`=|import os${OTHER}`, ` |import os${BACKOFF.replace('=|', ' |')}`));
});

describe('similarity', () => {
  const lines = ['first line', 'other line', 'third line', 'final line'];

  it('is 1 for the same lines in any order and at any indent', () => {
    expect(similarity(lines, [...lines.toReversed().map((line) => `  ${line}`), ''])).toBe(1);
  });

  it('is the share of the text in common', () => {
    expect(similarity(lines, [...lines.slice(0, 2), 'fresh text', 'newer text'])).toBe(0.5);
  });

  it('counts a repeated line only as often as both have it', () => {
    expect(similarity(['same'], ['same', 'same', 'same'])).toBe(0.5);
  });

  it('is 0 where there is no text to compare', () => {
    expect(similarity([], [''])).toBe(0);
  });
});
