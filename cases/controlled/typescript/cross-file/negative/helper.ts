export class Envelope<T> {
  public constructor(
    private readonly inside: T,
    public readonly postmark: string,
  ) {}

  public open(): T {
    return this.inside;
  }
}
