function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Banner {
  slogan: string;
}

function main(): void {
  const spring: Banner = { slogan: "New shoots" };
  const winter: Banner = { slogan: "Wrap up" };
  const view: Readonly<Banner> = spring;
  winter.slogan = source(); // @source
  sink(view.slogan); // @sink
}

main();
