//! Finds an OBJ file's libraries of materials, and which of their materials each face has.

mod entry;
mod maps;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use self::entry::Entry;
use self::maps::Textures;
use super::piece::plain_material;
use super::text::{excerpt, keyword, lines, unquoted};
use crate::error::Result;
use crate::io::context::Context;
use crate::io::text::decode;
use crate::io::warnings::Cost;
use crate::scene::{MaterialId, Scene};

#[derive(Default)]
pub(super) struct Libraries {
    entries: BTreeMap<String, Entry>,
    files: BTreeSet<PathBuf>,
    /// Why each library that could not be read was not.
    missing: Vec<String>,
}

/// A name without what editors change: case and spacing.
fn folded(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Libraries {
    /// Reads what follows `mtllib`: one name that may have spaces in it, or else several.
    pub(super) fn read(&mut self, names: &str, context: &Context) -> Result<()> {
        let count = names.split_whitespace().count();
        let are_several = count > 1 && names.to_ascii_lowercase().matches(".mtl").count() == count;
        let names = if are_several { names.split_whitespace().collect() } else { vec![names] };
        for name in names.into_iter().map(unquoted) {
            context.mention(name, context.home());
            match context.find(name, context.home()) {
                Ok(path) => self.read_file(path, context)?,
                Err(error) => self.missing.push(error.to_string()),
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: PathBuf, context: &Context) -> Result<()> {
        if !self.files.insert(path.clone()) {
            return Ok(());
        }
        let file = path.file_name().unwrap_or_default().display().to_string();
        let Some(bytes) = context.salvage(Cost::Material, context.read(&path).map_err(|error| error.within(&file)))?
        else {
            return Ok(());
        };
        let (text, mut name) = (decode(&bytes), None);
        let mut header = lines(&text).map(|(_, line)| line).take_while(|line| line.starts_with('#'));
        let is_from_blender = header.any(|line| line.to_ascii_lowercase().contains("blender"));
        for (number, line) in lines(&text) {
            let (word, rest) = keyword(line);
            if word.eq_ignore_ascii_case("newmtl") {
                context.spend(size_of::<Entry>() as u64)?;
                self.entries.insert(name.insert(unquoted(rest)).to_owned(), Entry::new(is_from_blender));
            } else if let Some(entry) = name.and_then(|name| self.entries.get_mut(name))
                && !entry.read_line(word, rest, path.parent().unwrap_or(&path), context)
            {
                context
                    .warn(Cost::Setting, format_args!("{file}: line {number}: {} has no finite value", excerpt(line)));
            }
        }
        Ok(())
    }

    /// Files are renamed in pairs, and the name inside the model is forgotten.
    fn read_namesake(&mut self, context: &Context) -> Result<()> {
        let name = context.path.file_name().unwrap_or_default();
        let name = decode(name.as_encoded_bytes());
        let names = [name.rsplit_once('.').map_or(&*name, |(stem, _)| stem), &name].map(|stem| format!("{stem}.mtl"));
        let mut found = names.iter().filter_map(|name| Some((name, context.find(name, context.home()).ok()?)));
        if let Some((name, path)) = found.find(|(_, path)| !self.files.contains(path)) {
            let reason = self.missing.pop().unwrap_or_else(|| "the model names no library".to_owned());
            context.warn(Cost::StandIn, format_args!("{name} is taken for the materials: {reason}"));
            self.read_file(path, context)?;
        }
        Ok(())
    }

    /// The entry for each of the `names` that `usemtl` has given, and last for faces that have none.
    fn choose(&self, names: &[&str], is_used: impl Fn(usize) -> bool, context: &Context) -> Vec<Option<&Entry>> {
        let by_folded: HashMap<_, _> = self.entries.iter().map(|(name, entry)| (folded(name), entry)).collect();
        let only = self.entries.iter().next().filter(|_| self.entries.len() == 1);
        let choose = |(number, &name): (usize, &&str)| {
            let entry = self.entries.get(name).or_else(|| by_folded.get(&folded(name)).copied());
            if entry.is_some() || !is_used(number) || !self.missing.is_empty() || matches!(name, "" | "(null)") {
                return entry;
            }
            let only = only.filter(|_| names.len() == 1);
            match only {
                Some((other, _)) => context.warn(
                    Cost::StandIn,
                    format_args!("the material {} is taken for {}", excerpt(other), excerpt(name)),
                ),
                None => context.warn(Cost::Material, format_args!("the material {} is not defined", excerpt(name))),
            }
            only.map(|(_, entry)| entry)
        };
        if names.is_empty() && self.entries.len() > 1 {
            context.warn(Cost::Material, format_args!("no usemtl selects any of the {} materials", self.entries.len()));
        }
        let unselected = only.filter(|_| names.is_empty()).map(|(_, entry)| entry);
        names.iter().enumerate().map(choose).chain([unselected]).collect()
    }

    /// The material for each of `uses`: which of the `names` the faces have, if any, and whether they have vertex
    /// colours.
    pub(super) fn add_materials(
        &mut self,
        names: &[&str],
        uses: Vec<(Option<usize>, bool)>,
        scene: &mut Scene,
        context: &Context,
    ) -> Result<Vec<MaterialId>> {
        if !self.missing.is_empty() || (self.files.is_empty() && !names.is_empty()) {
            self.read_namesake(context)?;
        }
        self.missing.iter().for_each(|cause| context.warn(Cost::Material, cause));
        let distinct: BTreeSet<_> = uses.iter().copied().collect();
        let is_used = |number| [false, true].iter().any(|&is_colored| distinct.contains(&(Some(number), is_colored)));
        let chosen = self.choose(names, is_used, context);
        let entry = |number: Option<usize>| chosen[number.unwrap_or(names.len())];
        let entries = || distinct.iter().filter_map(|&(number, _)| entry(number));
        let textures = Textures::build(entries().flat_map(Entry::recipes), context)?;
        // Some writers give `d` the meaning of `Tr`, and nobody means a model that cannot be seen.
        let is_all_clear = entries().all(Entry::is_clear);
        let add = |&(number, is_colored): &(Option<usize>, bool)| {
            let plain = plain_material(is_colored);
            let material =
                entry(number).map_or(plain.clone(), |entry| entry.material(plain, is_all_clear, &textures, context));
            ((number, is_colored), scene.add_material(material))
        };
        let added: HashMap<_, _> = distinct.iter().map(add).collect();
        Ok(uses.iter().map(|key| added[key]).collect())
    }
}
