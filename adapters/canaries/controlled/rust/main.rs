fn {{ source }}() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn {{ sink }}(value: &str) {
    println!("{value}");
}

fn main() {
    let value = {{ source }}();
    {{ sink }}(&value); // @sink
}
