function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Slide {
  title?: string;
}

function main(): void {
  const slide: Slide = {};
  slide.title = source(); // @source
  slide.title = "Agenda";
  sink(slide.title); // @sink
}

main();
