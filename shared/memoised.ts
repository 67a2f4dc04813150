interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Makes each key's value once, and keeps it in `made`. */
export function memoised<Key, Value>(
  make: (key: Key) => Value,
  made: Memory<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}

/** The same for objects, whose values are kept only as long as they are. */
export const oncePer = <Key extends object, Value>(make: (key: Key) => Value) =>
  memoised(make, new WeakMap());
