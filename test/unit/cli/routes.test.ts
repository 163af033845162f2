import { describe, expect, it } from 'vitest';
import { def } from '../plan/code';
import { Shell, useBuiltCommand } from './shell';

useBuiltCommand();

const FILES = {
  'shop.py': `from ledger import refund_payment\n${def('cancel_order', 5, 'refund_payment()')}`,
  'ledger.py': def('refund_payment', 5, 'write_entry()') + def('write_entry', 5),
};

const symbols = ({ stops }: { stops: { symbol: string }[] }) => stops.map(({ symbol }) => symbol);

describe('peruse route and next', () => {
  it('need no journal, and write nothing in the project', () => {
    const shell = new Shell(FILES);
    expect(shell.json('route', '--from', 'shop.py:3').stops).toMatchObject([
      { path: 'shop.py', symbol: 'cancel_order', start: 2, end: 6, depth: 0, reason: 'you chose it' },
      { path: 'ledger.py', symbol: 'refund_payment', depth: 1, reason: 'called by cancel_order' },
    ]);
    expect(shell.peruse('route', 'refund', 'payment', '--limit', '1')).toMatch(
      /^1 +refund_payment +ledger\.py:1-5 +\S.*\n\n/m,
    );
    const [{ path, start, reason }] = shell.json('route').stops;
    expect(shell.json('next').segments[0]).toMatchObject({ path, start, reason });
    expect(shell.git('status', '--porcelain', '--ignored')).toBe('');
  });

  it('start from commits and from a tour, whose dead steps are noted on stderr', () => {
    const shell = new Shell(FILES);
    shell.commit('Change', { 'ledger.py': FILES['ledger.py'].replace('write_entry_1 = 1', 'audit = 2') });
    expect(symbols(shell.json('route', '--commits', 'HEAD'))).toContain('write_entry');
    const steps = [
      { file: 'shop.py', line: 1, description: 'The import' },
      { file: 'lost.py', line: 1, description: 'Lost' },
    ];
    shell.write({ 'a.tour': JSON.stringify({ title: 'A', steps }) });
    const { status, stdout, stderr } = shell.run('route', '--tour', 'a.tour', '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      title: 'A',
      stops: [{ path: 'shop.py', symbol: null, reason: 'The import' }],
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining('lost.py')]);
  });

  it.each([
    [2, ['route', 'refund', '--from', 'shop.py', '--save'], 'one start'],
    [2, ['route', '--commits', 'HEAD', '--tour', 'a.tour'], 'cannot be used with'],
    [1, ['route', '--tour', 'a.tour', '--save'], 'There is no file a.tour'],
    [1, ['route', 'xylophone', '--save'], 'xylophone'],
    [1, ['export', '--format', 'tour'], 'no route to export'],
    [1, ['plan', 'prune', '1'], 'There is no stop 1'],
    [2, ['plan', 'prune'], 'takes add PLACE'],
    [2, ['doubt', '--text', 'Why?'], 'Say where'],
  ] as const)('exit with %i for %j', (status, args, message) => {
    expect(new Shell(FILES, { git: false }).refusal(status, ...args)).toContain(message);
  });
});

describe('the saved route', () => {
  it('is followed, changed, exported, replaced and taken up again', () => {
    const shell = new Shell(FILES);
    shell.peruse('route', '--from', 'shop.py::cancel_order', '--limit', '2', '--save');
    shell.peruse('read', 'shop.py', 'ledger.py:1-2');
    expect(shell.json('next', '--lang', 'zh').segments).toMatchObject([
      {
        path: 'ledger.py',
        symbol: 'refund_payment',
        start: 1,
        end: 5,
        unread: 3,
        reason: '由 cancel_order 调用',
      },
    ]);
    expect(shell.peruse('plan', 'open', '2')).toBe(
      [
        'cancel_order  1/3 stops read, 0 explained',
        '1  read    cancel_order      shop.py:2-6     you chose it',
        '2  2/5       refund_payment  ledger.py:1-5   called by cancel_order',
        '3  unread      write_entry   ledger.py:6-10  called by refund_payment\n',
      ].join('\n'),
    );
    expect(shell.json('plan', 'prune', '2')).toMatchObject({
      stops: [{ state: 'read' }],
      total: { lines: 5, read: 5 },
    });
    shell.peruse('plan', 'restore');
    expect(JSON.parse(shell.peruse('export', '--format', 'tour'))).toMatchObject({
      title: 'cancel_order',
      steps: [{ file: 'shop.py' }, { file: 'ledger.py' }, { file: 'ledger.py' }],
    });

    shell.peruse('route', 'write', 'entry', '--save');
    expect(shell.json('plan', 'earlier').routes).toEqual([
      { title: 'cancel_order', day: '2026-03-02', stops: 3 },
    ]);
    expect(symbols(shell.json('plan', 'resume', '1'))).toEqual([
      'cancel_order',
      'refund_payment',
      'write_entry',
    ]);
  });
});

describe('peruse doubt', () => {
  it('parks a doubt once, and lists it where its code is now', () => {
    const shell = new Shell(FILES);
    const park = ['doubt', 'ledger.py:2', '--text', '为什么先写账？'];
    expect(shell.peruse(...park)).toBe('Parked a doubt on ledger.py:2.\n');
    const { id } = shell.json(...park);
    shell.write({ 'ledger.py': `import os\n${FILES['ledger.py']}` });
    expect(shell.json('doubt').doubts).toMatchObject([
      {
        id,
        text: '为什么先写账？',
        path: 'ledger.py',
        symbol: 'refund_payment',
        start: 3,
        end: 3,
        location: 'same',
      },
    ]);
    expect(shell.peruse('doubt')).toContain('2026-03-02  ledger.py:3  为什么先写账？');
  });
});
