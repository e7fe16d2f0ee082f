function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

type Separator = "/" | ":";

function main(): void {
  const divider: Separator = ":";
  const branch: string = "trunk";
  const tag: string = source(); // @source
  const reference: string = "ref" + divider + branch;
  sink(reference.concat(divider, "head")); // @sink
}

main();
