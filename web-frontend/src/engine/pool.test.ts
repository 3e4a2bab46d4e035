import { expect, it, vi } from 'vitest';
import { Pool } from './pool';

const never = new AbortController().signal;

function poolOf(size: number) {
  const terminate = vi.fn();
  const spawn = vi.fn(() => ({ started: Promise.resolve(), terminate }));
  return { pool: new Pool(size, spawn), spawn, terminate };
}

it('lends the warm Worker again and again', async () => {
  const { pool, spawn } = poolOf(2);
  pool.warm();
  await pool.use(never, () => Promise.resolve());
  await pool.use(never, () => Promise.resolve());
  expect(spawn).toHaveBeenCalledOnce();
});

it('makes borrowers wait rather than grow past its size', async () => {
  const { pool, spawn } = poolOf(2);
  const jobs = [1, 2, 3, 4, 5].map((job) => pool.use(never, () => Promise.resolve(job)));
  expect(await Promise.all(jobs)).toEqual([1, 2, 3, 4, 5]);
  expect(spawn).toHaveBeenCalledTimes(2);
});

it('terminates a canceled Worker and gives the next in line a new one', async () => {
  const { pool, spawn, terminate } = poolOf(1);
  const cancel = new AbortController();
  const stuck = pool.use(cancel.signal, () => new Promise(() => undefined));
  const next = pool.use(never, () => Promise.resolve());
  cancel.abort();

  await expect(stuck).rejects.toMatchObject({ name: 'AbortError' });
  await next;
  expect(terminate).toHaveBeenCalledOnce();
  expect(spawn).toHaveBeenCalledTimes(2);
});

it('never lends a Worker again once it has failed', async () => {
  const { pool, spawn } = poolOf(1);
  await expect(pool.use(never, () => Promise.reject(new Error('trap')))).rejects.toThrow('trap');
  await pool.use(never, () => Promise.resolve());
  expect(spawn).toHaveBeenCalledTimes(2);
});

it('lets a borrower leave the line without waiting for a Worker or losing a place', async () => {
  const { pool, terminate } = poolOf(1);
  const long = Promise.withResolvers<string>();
  const cancel = new AbortController();
  const first = pool.use(never, () => long.promise);
  const second = pool.use(cancel.signal, () => Promise.resolve('second'));
  const third = pool.use(never, () => Promise.resolve('third'));
  cancel.abort();

  await expect(second).rejects.toMatchObject({ name: 'AbortError' });
  long.resolve('first');
  expect(await Promise.all([first, third])).toEqual(['first', 'third']);
  expect(terminate).not.toHaveBeenCalled();
});

it('warms as many Workers as are asked for, up to its size', () => {
  const { pool, spawn } = poolOf(3);
  pool.warm(2);
  expect(spawn).toHaveBeenCalledTimes(2);
  pool.warm(180);
  expect(spawn).toHaveBeenCalledTimes(3);
});
