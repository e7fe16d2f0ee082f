function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function main(): void {
  const carriages: string[] = [source(), "diner"]; // @source
  carriages.unshift("engine");
  sink(carriages[0]); // @sink
}

main();
