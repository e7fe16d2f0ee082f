function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Plant {
  genus: string;
  nickname: string;
}

function main(): void {
  const plant: Plant = { genus: "Ficus", nickname: source() }; // @source
  sink(plant.nickname); // @sink
}

main();
