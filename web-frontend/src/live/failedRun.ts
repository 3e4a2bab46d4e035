import type { Failure } from '../engine/errors';

export class FailedRun extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super('The engine gave no result');
    this.failure = failure;
  }
}
