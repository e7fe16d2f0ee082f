function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function main(): void {
  const stages: readonly string[] = ["wash", "dry"];
  const towel: string = "cotton";
  const shirt: string = source(); // @source
  let drum: string = "";
  let rack: string = "";
  for (const stage of stages) {
    rack = drum;
    drum = stage + shirt;
  }
  sink(rack); // @sink
}

main();
