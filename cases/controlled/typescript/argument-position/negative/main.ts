function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function prefer<T>(major: T, minor: T): T {
  return major;
}

function main(): void {
  const course: string = source(); // @source
  const enrolled = prefer<string>("Latin", course);
  sink(enrolled); // @sink
}

main();
