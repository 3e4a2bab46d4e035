import { createStore, useStore, type StoreApi } from 'zustand';
import { parseJson } from '../../engine/artifacts';
import type { Output } from '../../engine/runTool';
import { marksOf, stopsOf, type Comparison } from './comparison';

function open({ artifacts }: Output) {
  const json = artifacts.find(({ kind }) => kind === 'comparison_json');
  if (!json) throw new Error('A comparison came without its JSON');
  const comparison = parseJson(json) as Comparison;
  const stops = stopsOf(comparison);
  return {
    json: json.file,
    pairs: comparison.pages,
    stops,
    marksOn: { old: marksOf(stops, 'old'), new: marksOf(stops, 'new') },
    /** A new object for each choice, so that choosing a stop again goes back to it. */
    chosen: { stop: stops.length > 0 ? 0 : -1 },
  };
}

const reviews = new WeakMap<Output, StoreApi<ReturnType<typeof open>>>();

function storeOf(output: Output) {
  const store = reviews.get(output) ?? createStore(() => open(output));
  reviews.set(output, store);
  return store;
}

export type Review = ReturnType<typeof useReview>;

/** What the list and the pages share, which stand in different parts of the result. */
export function useReview(output: Output) {
  const store = storeOf(output);
  return { ...useStore(store), choose: (stop: number) => store.setState({ chosen: { stop } }) };
}
