import { expect, test } from 'vitest';
import { deliver, receive } from './mailbox';

test.each(['', 'abcd', 'abcdefgh', 'a密码пароль😀'])('“%s” arrives whole, in pieces', (message) => {
  const bytes = new TextEncoder().encode(message);

  expect(receive((mailbox, offset) => deliver(bytes, mailbox, offset), 4)).toBe(message);
});
