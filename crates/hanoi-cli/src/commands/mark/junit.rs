//! JUnit XML: a test suite for each submission, and a test case for each size.

use std::io;

use hanoikit::mark::{Outcome, SizeResult};
use hanoikit::text::for_terminal;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::Marked;
use super::result_file::test_name;

type Xml = Writer<Vec<u8>>;

pub(super) fn document(class: &[Marked]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let totals = totals(class);
    xml.create_element("testsuites")
        .with_attribute(("name", "hanoi mark"))
        .with_attributes(totals.iter().map(|(name, count)| (*name, count.as_str())))
        .write_inner_content(|xml| class.iter().try_for_each(|marked| suite(xml, marked)))?;
    let mut bytes = xml.into_inner();
    bytes.push(b'\n');
    Ok(bytes)
}

fn totals(class: &[Marked]) -> [(&'static str, String); 4] {
    let count = |counts: fn(Outcome) -> bool| {
        let sizes = class.iter().flat_map(|marked| &marked.mark.sizes);
        sizes.filter(|size| counts(size.outcome)).count().to_string()
    };
    [
        ("tests", count(|_| true)),
        ("failures", count(Outcome::is_failure)),
        ("errors", count(|outcome| outcome == Outcome::Unreadable)),
        ("skipped", "0".into()),
    ]
}

fn suite(xml: &mut Xml, marked: &Marked) -> io::Result<()> {
    let (student, totals) = (line(&marked.student), totals(std::slice::from_ref(marked)));
    xml.create_element("testsuite")
        .with_attributes([("name", &*student), ("file", &*line(&marked.file))])
        .with_attributes(totals.iter().map(|(name, count)| (*name, count.as_str())))
        .write_inner_content(|xml| {
            marked.mark.sizes.iter().try_for_each(|size| case(xml, marked, size))?;
            let feedback = lines(&marked.mark.feedback());
            xml.create_element("system-out").write_text_content(BytesText::new(&feedback)).map(drop)
        })
        .map(drop)
}

fn case(xml: &mut Xml, marked: &Marked, size: &SizeResult) -> io::Result<()> {
    let (name, student) = (test_name(size), line(&marked.student));
    let case = xml
        .create_element("testcase")
        .with_attributes([("name", &*name), ("classname", &*student)]);
    // Not `skipped`, which a build server shows as a success.
    let (element, message) = match size.outcome {
        Outcome::Passed => return case.write_empty().map(drop),
        Outcome::Unreadable => ("error", format!("A person should look. {}", size.summary())),
        _ => ("failure", size.summary()),
    };
    // Many viewers show only this text, so the first failure has the likely bug too.
    let is_first = marked.mark.first_failure().is_some_and(|first| first.disks == size.disks);
    let feedback = if is_first { marked.mark.feedback() } else { size.feedback() };
    case.write_inner_content(|xml| {
        xml.create_element(element)
            .with_attributes([("type", size.outcome.name()), ("message", &*line(&message))])
            .write_text_content(BytesText::new(&lines(&feedback)))
            .map(drop)
    })
    .map(drop)
}

/// Spells out the characters that XML 1.0 cannot hold, even as references.
fn line(text: &str) -> String {
    for_terminal(text).replace('\u{fffe}', r"\u{fffe}").replace('\u{ffff}', r"\u{ffff}")
}

fn lines(text: &str) -> String {
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
