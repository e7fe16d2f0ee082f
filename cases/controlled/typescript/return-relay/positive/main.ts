function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Reading<T> {
  readonly data: T;
}

function poll(): Reading<string> {
  const baseline: string = "calm";
  const gust: string = source(); // @source
  return { data: gust };
}

function main(): void {
  sink(poll().data); // @sink
}

main();
