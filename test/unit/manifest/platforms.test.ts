import { satisfies, subset } from 'semver';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { contributes, engines } from '../../../package.json';
import { packages } from '../../../package-lock.json';

describe('the Node that Peruse asks for', () => {
  it('runs every locked dependency', () => {
    const needy = Object.entries<{ engines?: { node?: string }; optional?: boolean }>(packages).filter(
      ([, { engines: own, optional }]) => !optional && own?.node && !subset(engines.node, own.node),
    );
    expect(needy.map(([name, { engines: own }]) => `${name} ${own?.node}`)).toEqual([]);
  });

  it.each(['README.md', 'README.zh-CN.md', 'docs/command-line.md', 'docs/development.md'])(
    'is what %s says',
    (page) => {
      const [, least] = /Node (20\.\d+)/.exec(readFileSync(join(__dirname, '../../..', page), 'utf8'))!;
      expect(satisfies(`${least}.0`, engines.node)).toBe(true);
    },
  );
});

it('no default key on macOS uses Control and Option, which are VoiceOver’s', () => {
  const keys = contributes.keybindings.map(({ key, mac }) => mac ?? key);
  expect(keys.filter((key) => key.includes('ctrl') && key.includes('alt'))).toEqual([]);
});
