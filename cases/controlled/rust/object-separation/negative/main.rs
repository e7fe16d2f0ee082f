fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

#[derive(Default)]
struct Jar {
    contents: String,
}

fn main() {
    let mut pantry = Jar::default();
    let mut cellar = Jar::default();
    pantry.contents = source(); // @source
    cellar.contents = String::from("plums");
    sink(&cellar.contents); // @sink
}
