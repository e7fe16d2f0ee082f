//! The audit trail. A record is a staff number, a length, and the note.

mod note;

pub use note::{Note, MAX_NOTE_BYTES};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub staff: u8,
    pub note: Note,
}

pub fn encode(record: &Record, trail: &mut Vec<u8>) {
    let text = record.note.as_str();
    trail.extend([record.staff, text.len() as u8]); // @sink
    trail.extend(text.bytes());
}

pub fn encode_all(records: &[Record]) -> Vec<u8> {
    let mut trail = Vec::new();
    for record in records {
        encode(record, &mut trail);
    }
    trail
}

pub fn decode(mut trail: &[u8]) -> Option<Vec<Record>> {
    let mut records = Vec::new();
    while let [staff, length, rest @ ..] = trail {
        let (text, rest) = rest.split_at_checked(usize::from(*length))?;
        let note = Note::new(std::str::from_utf8(text).ok()?)?;
        records.push(Record {
            staff: *staff,
            note,
        });
        trail = rest;
    }
    trail.is_empty().then_some(records)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_an_essay() {
        assert_eq!(Note::new(&"a".repeat(1000)), None);
    }

    #[test]
    fn long_notes_round_trip() {
        let records = [0, 101, 240].map(|length| Record {
            staff: 4,
            note: Note::new(&"a".repeat(length)).unwrap(),
        });
        assert_eq!(decode(&encode_all(&records)).unwrap(), records);
    }
}
