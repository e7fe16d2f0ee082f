use auditlog::{decode, encode_all, Note, Record, MAX_NOTE_BYTES};

#[test]
fn a_note_cannot_forge_records() {
    // Read as records, this is two entries by staff number 65.
    let forged = format!("A~{}", "x".repeat(126)).repeat(2);
    let note = Note::new(&forged[..MAX_NOTE_BYTES]).unwrap();
    let records = decode(&encode_all(&[Record { staff: 4, note }])).unwrap();
    let authors: Vec<u8> = records.iter().map(|record| record.staff).collect();
    assert_eq!(authors, [4]);
}
