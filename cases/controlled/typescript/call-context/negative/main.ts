function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function required<T>(candidate: T | undefined): T {
  if (candidate === undefined) {
    throw new TypeError("missing");
  }
  return candidate;
}

function main(): void {
  const currency = required<string>("EUR");
  const payee = required<string>(source()); // @source
  sink(currency); // @sink
}

main();
