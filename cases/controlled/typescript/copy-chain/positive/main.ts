function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function main(): void {
  const verse: string = source(); // @source
  const chorus: string = "la la";
  const maybe: string | undefined = verse;
  const anything: unknown = maybe;
  const lyric = anything as string;
  sink(lyric); // @sink
}

main();
