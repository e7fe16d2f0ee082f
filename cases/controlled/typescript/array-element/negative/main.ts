function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

type Podium = readonly [gold: string, silver: string, bronze: string];

function main(): void {
  const podium: Podium = [source(), "Kenya", "Chile"]; // @source
  sink(podium[2]); // @sink
}

main();
