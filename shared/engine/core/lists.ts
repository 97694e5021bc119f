/** `list[index]`, where a missing item can only be a bug. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

export function range(length: number): number[] {
  // Several times as fast as `Array.from`, and the rules call it in their inner loops.
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}
