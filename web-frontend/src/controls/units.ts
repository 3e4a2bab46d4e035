import { create } from 'zustand';

export const UNITS = {
  mm: { points: 72 / 25.4, decimals: 1, step: 1 },
  in: { points: 72, decimals: 2, step: 0.05 },
};

export type Unit = keyof typeof UNITS;

/** One choice for every length on every page, for as long as the tab lives. */
export const useUnit = create<Unit>(() => (navigator.language === 'en-US' ? 'in' : 'mm'));

export const fromPoints = (points: number, unit: Unit) =>
  Number((points / UNITS[unit].points).toFixed(UNITS[unit].decimals));

export const roundPoints = (points: number) => Math.round(points * 100) / 100;

export const toPoints = (length: number, unit: Unit) => roundPoints(length * UNITS[unit].points);
