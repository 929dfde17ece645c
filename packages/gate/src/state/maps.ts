/** A map is trimmed only once it has grown by this factor, so that the cost per entry stays constant. */
export const TRIM_FACTOR = 1.25;

export function getOrInsert<Key, Value>(map: Map<Key, Value>, key: Key, createValue: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = createValue();
    map.set(key, value);
  }
  return value;
}

/** Evicts the oldest entries down to `targetSize`, once `map` has `TRIM_FACTOR` times as many. */
export function evictOldest(map: Map<unknown, unknown>, targetSize: number): void {
  if (map.size < TRIM_FACTOR * targetSize) return;
  for (const key of map.keys()) {
    if (map.size === targetSize) return;
    map.delete(key);
  }
}
