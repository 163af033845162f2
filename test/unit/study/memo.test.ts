import { describe, expect, it, vi } from 'vitest';
import { Memo } from '../../../src/core/memo';

const giving = <T>(value: T) => vi.fn(() => Promise.resolve(value));

describe('a memo', () => {
  it('shares work in progress, and keeps its result', async () => {
    const [memo, work] = [new Memo<string>({ maxSize: 2 }), giving('a')];
    expect(await Promise.all([memo.get('key', work), memo.get('key', work)])).toEqual(['a', 'a']);
    expect(await memo.get('key', work)).toBe('a');
    expect(work).toHaveBeenCalledOnce();
  });

  it('tries again after a failure, and after a result that is not final', async () => {
    const memo = new Memo<string | undefined>({ maxSize: 2 });
    await expect(memo.get('key', () => Promise.reject(new Error('Busy')))).rejects.toThrow('Busy');
    expect(await memo.get('key', giving(undefined))).toBeUndefined();
    expect(await memo.get('key', giving('a'))).toBe('a');
  });

  it('keeps only the version that was asked for last, though an earlier one ends later', async () => {
    const memo = new Memo<string>({ maxSize: 9 });
    let finish!: (value: string) => void;
    const slow = memo.latest('key', 1, () => new Promise((resolve) => (finish = resolve)));
    await memo.latest('key', 2, giving('new'));
    finish('old');
    expect([await slow, await memo.latest('key', 2, giving('again'))]).toEqual(['old', 'new']);
    expect(await memo.latest('key', 1, giving('again'))).toBe('again');
  });

  it('drops the least recently used values to stay within its size', async () => {
    const memo = new Memo<string>({ maxSize: 6, sizeOf: (text) => text.length });
    for (const key of ['aaa', 'bb', 'aaa', 'ccc']) await memo.get(key, giving(key));
    expect([await memo.get('aaa', giving('')), await memo.get('bb', giving(''))]).toEqual(['aaa', '']);
  });
});
