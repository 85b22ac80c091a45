//! XML as a run of tags, or as a tree. Prefixes of names are dropped, and no entity is defined or fetched.

use std::borrow::Cow;
use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::text::number;

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

pub(super) struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    pub(super) fn name(&self) -> &str {
        local(self.0.split(char::is_whitespace).next().unwrap_or_default())
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut all = self.0.attributes();
        all.with_checks(false);
        all.map_while(|attribute| attribute.ok()).map(|attribute| (local(attribute.key.0), attribute.value))
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        let (_, value) = self.attributes().find(|(key, _)| *key == name)?;
        Some(unescape(&value).unwrap_or(Cow::Borrowed(&value)).trim().to_owned())
    }

    /// The numbers under these `names`. One that is no number is NaN.
    pub(super) fn numbers<const N: usize>(&self, names: [&str; N]) -> [Option<f64>; N] {
        let mut values = [None; N];
        for (key, value) in self.attributes() {
            if let Some(place) = names.iter().position(|name| *name == key) {
                values[place] = Some(number(value.trim()).unwrap_or(f64::NAN));
            }
        }
        values
    }
}

/// Those of a list. A word that is no number is NaN.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = f64> {
    text.split_whitespace().map(|word| number(word).unwrap_or(f64::NAN))
}

pub(super) enum Step<'a> {
    Open(Tag<'a>),
    Text(Cow<'a, str>),
    Close,
}

/// Shows `each` step of a whole document.
pub(super) fn walk<'a>(text: &'a str, each: &mut dyn FnMut(Step<'a>) -> Result<()>) -> Result<()> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0);
    reader.config_mut().allow_dangling_amp = true;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) => each(Step::Open(Tag(tag))).map(|()| depth += 1)?,
            Ok(Event::End(_)) => each(Step::Close).map(|()| depth -= 1)?,
            Ok(Event::Empty(tag)) => each(Step::Open(Tag(tag))).and_then(|()| each(Step::Close))?,
            Ok(Event::Text(text)) => each(Step::Text(text.into_inner()))?,
            Ok(Event::CData(text)) => each(Step::Text(text.into_inner()))?,
            Ok(Event::GeneralRef(name)) => {
                each(Step::Text(unescape(&format!("&{};", &*name)).unwrap_or_default().into_owned().into()))?
            }
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => return Err(Error::invalid("the file is cut off: an element is not closed")),
            Ok(_) => {}
            Err(cause) => {
                let before = &text.as_bytes()[..text.len().min(reader.error_position() as usize)];
                let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
                return Err(Error::invalid(format!("line {line}: the XML is damaged or cut off: {cause}")));
            }
        }
    }
}

struct Entry<'a> {
    tag: Tag<'a>,
    text: Cow<'a, str>,
    /// The place of the first entry that is not within it.
    end: usize,
}

/// A document's elements, in its order.
pub(super) struct Tree<'a> {
    entries: Vec<Entry<'a>>,
    ids: HashMap<String, Vec<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    tree: &'a Tree<'a>,
    /// It tells one from another.
    pub(super) place: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(text: &'a str, context: &Context) -> Result<Self> {
        let (mut entries, mut ids, mut open) = (Vec::<Entry>::new(), HashMap::<_, Vec<_>>::new(), Vec::new());
        walk(text, &mut |step| {
            match step {
                Step::Open(tag) => {
                    context.spend(size_of::<Entry>() as u64)?;
                    tag.get("id").into_iter().for_each(|id| ids.entry(id).or_default().push(entries.len()));
                    open.push(entries.len());
                    entries.push(Entry { tag, text: Cow::Borrowed(""), end: 0 });
                }
                Step::Text(text) => match open.last().map(|&place| &mut entries[place].text) {
                    Some(held) if held.trim_start().is_empty() => *held = text,
                    Some(held) => held.to_mut().push_str(&text),
                    None => {}
                },
                Step::Close => open.pop().into_iter().for_each(|place| entries[place].end = entries.len()),
            }
            Ok(())
        })?;
        Ok(Self { entries, ids })
    }

    pub(super) fn root(&self) -> Option<Element<'_>> {
        (!self.entries.is_empty()).then_some(Element { tree: self, place: 0 })
    }
}

impl<'a> std::ops::Deref for Element<'a> {
    type Target = Tag<'a>;

    fn deref(&self) -> &Tag<'a> {
        &self.tree.entries[self.place].tag
    }
}

impl<'a> Element<'a> {
    pub(super) fn text(self) -> &'a str {
        self.tree.entries[self.place].text.trim()
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        let (Self { tree, place }, end) = (self, self.tree.entries[self.place].end);
        let within = move |place: usize| (place < end).then_some(Self { tree, place });
        std::iter::successors(within(place + 1), move |child| within(tree.entries[child.place].end))
    }

    pub(super) fn all(self, name: &'a str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    /// The first that these names lead down to.
    pub(super) fn at(self, path: &'a str) -> Option<Self> {
        path.split('/').try_fold(self, |parent, name| parent.all(name).next())
    }

    /// The element of the document with that name and `id`. Exporters give one id to things of several kinds.
    pub(super) fn find(self, name: &str, id: &str) -> Option<Self> {
        let places = self.tree.ids.get(id.strip_prefix('#').unwrap_or(id))?;
        places
            .iter()
            .take(16)
            .map(|&place| Self { place, ..self })
            .find(|found| name.is_empty() || found.name() == name)
    }

    /// Likewise for the id that an `attribute` holds.
    pub(super) fn follow(self, attribute: &str, name: &str) -> Option<Self> {
        self.find(name, &self.get(attribute)?)
    }
}
