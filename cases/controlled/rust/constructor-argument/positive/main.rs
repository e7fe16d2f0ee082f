fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

struct Card {
    suit: String,
    rank: String,
}

impl Card {
    fn new(suit: String, rank: String) -> Self {
        Self { suit, rank }
    }
}

fn main() {
    let drawn = source(); // @source
    let card = Card::new(String::from("wild"), drawn);
    println!("{}", card.suit.len());
    sink(&card.rank); // @sink
}
