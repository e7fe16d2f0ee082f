fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

#[derive(Default)]
struct Bell {
    listeners: Vec<fn(&str)>,
}

impl Bell {
    fn listen(&mut self, listener: fn(&str)) {
        self.listeners.push(listener);
    }

    fn ring(&self, tune: &str) {
        for listener in &self.listeners {
            listener(tune);
        }
    }
}

fn main() {
    let mut bell = Bell::default();
    bell.listen(|tune| {
        sink(tune); // @sink
    });
    let chime = String::from("noon");
    let melody = source(); // @source
    println!("{}", chime.len());
    bell.ring(&melody);
}
