function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function main(): void {
  const verdict: string = source(); // @source
  let outcome: string | undefined;
  try {
    outcome = "adjourned";
  } finally {
    outcome = verdict;
  }
  sink(outcome); // @sink
}

main();
