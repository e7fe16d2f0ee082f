fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

#[derive(Default)]
struct Team {
    coach: String,
}

#[derive(Default)]
struct Game {
    home: Team,
    away: Team,
}

fn main() {
    let mut derby = Game::default();
    derby.home.coach = String::from("vacant");
    derby.away.coach = source(); // @source
    sink(&derby.home.coach); // @sink
}
