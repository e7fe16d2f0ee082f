function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function main(): void {
  let gate: string | null = source(); // @source
  let terminal: string | null = null;
  terminal = "B7";
  sink(gate); // @sink
}

main();
