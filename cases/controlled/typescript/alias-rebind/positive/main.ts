function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Tab {
  address: string;
}

function main(): void {
  const pinned: Tab = { address: "home" };
  let active: Tab = pinned;
  active.address = source(); // @source
  active = { address: "blank" };
  sink(pinned.address); // @sink
}

main();
