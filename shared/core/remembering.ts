/** For a function of an immutable value: it is worked out once, and kept for as long as that value is. */
export function remembering<Subject extends object, Result>(
  work: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const known = new WeakMap<Subject, Result>();
  return (subject) => {
    let result = known.get(subject);
    if (result === undefined) {
      result = work(subject);
      known.set(subject, result);
    }
    return result;
  };
}
