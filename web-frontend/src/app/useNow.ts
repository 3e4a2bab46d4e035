import { useEffect, useState } from 'react';

const TICK_MILLIS = 10_000;

export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), TICK_MILLIS);
    return () => clearInterval(clock);
  }, []);
  return now;
}
