//! The files that each view is written to.

use std::ffi::OsString;
use std::fs;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fogbow::{FileLedger, Frame, Output, View};

use crate::arguments::Data;
use crate::boxes::Names;
use crate::gif::Gif;
use crate::stop::uninterrupted;
use crate::{Result, output};

/// What a file holds.
#[derive(Clone)]
enum Kind {
    Picture,
    /// The pictures of all the views.
    Gif(Arc<Gif>),
    StandardOutput,
    Data(Output),
    RawPng(Output),
    Boxes,
}

#[derive(Clone)]
pub struct File {
    kind: Kind,
    pattern: PathBuf,
    /// The model's, once it is known.
    name: Option<PathBuf>,
}

pub fn has_extension(path: &Path, names: &[&str]) -> bool {
    path.extension().is_some_and(|extension| names.iter().any(|name| extension.eq_ignore_ascii_case(name)))
}

pub fn require_format(path: &Path, formats: &[&str]) -> Result<()> {
    let unknown =
        || format!("{}: the format is unknown: the name must end in .{}", path.display(), formats.join(" or ."));
    if has_extension(path, formats) { Ok(()) } else { Err(unknown().into()) }
}

/// With the view's number for each `{}`.
pub fn numbered(pattern: &Path, view: usize) -> PathBuf {
    let filled = |part: &std::ffi::OsStr| match part.to_str() {
        Some(text) => OsString::from(text.replace("{}", &format!("{view:04}"))),
        None => part.to_owned(),
    };
    pattern.iter().map(filled).collect()
}

pub fn has_name(pattern: &Path) -> bool {
    pattern.to_string_lossy().contains("{name}")
}

/// With the model's `name` for each `{name}`. It comes last, so that braces in it stay as they are.
pub fn named(pattern: &Path, name: &Path) -> PathBuf {
    let filled = |part: &std::ffi::OsStr| match part.to_str() {
        Some(text) => text.split("{name}").map(OsString::from).collect::<Vec<_>>().join(name.as_os_str()),
        None => part.to_owned(),
    };
    pattern.iter().map(filled).collect()
}

/// Makes the folders of an output whose `pattern` has a model's name.
pub fn make_folders(pattern: &Path, path: &Path) -> Result<()> {
    let folder = path.parent().filter(|_| has_name(pattern));
    Ok(folder
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| format!("{}: its folder cannot be made: {error}", path.display()))?)
}

impl File {
    pub fn pattern(&self) -> &Path {
        &self.pattern
    }

    pub fn path(&self, view: usize) -> PathBuf {
        let path = numbered(&self.pattern, view);
        self.name.as_ref().map_or_else(|| path.clone(), |name| named(&path, name))
    }

    pub fn is_numbered(&self) -> bool {
        self.path(0) != self.path(1)
    }

    fn holds_all_views(&self) -> bool {
        matches!(self.kind, Kind::Gif(_) | Kind::StandardOutput)
    }

    pub fn write(&self, view: usize, frame: &Frame, names: &Names) -> Result<()> {
        let path = &self.path(view);
        match &self.kind {
            Kind::Picture => uninterrupted(path, || frame.save(path)),
            Kind::Gif(gif) => gif.add(view, frame),
            Kind::StandardOutput => output::bytes(frame.as_bytes()),
            &Kind::Data(output) => uninterrupted(path, || frame.save_output(output, path)),
            &Kind::RawPng(output) => uninterrupted(path, || frame.save_raw_png(output, path)),
            Kind::Boxes => write_claimed(path, names.boxes(frame)?.into()),
        }
    }
}

fn write_claimed(path: &Path, bytes: Vec<u8>) -> Result<()> {
    uninterrupted(path, || FileLedger::default().write(path, bytes))
}

fn kind_of_picture(pattern: &Path) -> Result<Kind> {
    if pattern == "-" {
        let refusal = "-o - writes raw pixels, which a terminal cannot show: pipe them to a program or a file";
        return if std::io::stdout().is_terminal() { Err(refusal.into()) } else { Ok(Kind::StandardOutput) };
    }
    require_format(pattern, &[Frame::PICTURE_EXTENSIONS, &["gif"]].concat())?;
    match has_extension(pattern, &["gif"]) {
        false => Ok(Kind::Picture),
        true if numbered(pattern, 0) == numbered(pattern, 1) => Ok(Kind::Gif(Arc::default())),
        true => Err(format!("{}: a GIF holds all the views, so its name has no {{}}", pattern.display()).into()),
    }
}

/// The picture's, if it is written, and then those of the data outputs.
pub struct Files(pub Vec<File>);

impl Files {
    /// Refuses an unknown format before the scene is loaded.
    pub fn new(picture: Option<&Path>, data: &Data) -> Result<Self> {
        let mut files = Vec::new();
        let mut add = |kind, pattern: &Path| files.push(File { kind, pattern: pattern.to_owned(), name: None });
        if let Some(pattern) = picture {
            add(kind_of_picture(pattern)?, pattern);
        }
        for (output, pattern, may_be_raw) in [
            (Output::Depth, &data.out_depth, true),
            (Output::Normals, &data.out_normals, false),
            (Output::Ids, &data.out_ids, true),
            (Output::TriangleIds, &data.out_triangle_ids, true),
            (Output::Veil, &data.out_veil, false),
            (Output::Positions, &data.out_positions, false),
        ] {
            let Some(pattern) = pattern else { continue };
            require_format(pattern, Frame::OUTPUT_EXTENSIONS)?;
            let is_raw = data.raw_png && may_be_raw && has_extension(pattern, &["png"]);
            add(if is_raw { Kind::RawPng(output) } else { Kind::Data(output) }, pattern);
        }
        if let Some(pattern) = &data.out_boxes {
            require_format(pattern, &["json"])?;
            add(Kind::Boxes, pattern);
        }
        if data.raw_png && !files.iter().any(|file| matches!(file.kind, Kind::RawPng(_))) {
            return Err("--raw-png needs --out-depth, --out-ids or --out-triangle-ids with a .png".into());
        }
        Ok(Self(files))
    }

    /// Those of the model with that `name`.
    pub fn of_model(&self, name: &Path) -> Self {
        let own = |file: &File| {
            let kind = if let Kind::Gif(_) = file.kind { Kind::Gif(Arc::default()) } else { file.kind.clone() };
            File { kind, pattern: file.pattern.clone(), name: Some(name.to_owned()) }
        };
        Self(self.0.iter().map(own).collect())
    }

    /// Claims the files of these views, before any is written.
    pub fn claim(&self, views: impl ExactSizeIterator<Item = usize>, ledger: &mut FileLedger) -> Result<()> {
        let of_views = self.0.iter().filter(|file| !file.holds_all_views());
        if let Some(file) = of_views.clone().find(|file| views.len() > 1 && !file.is_numbered()) {
            let (name, count) = (file.pattern.display(), views.len());
            return Err(format!("{name}: with {count} views, the name needs {{}} for their numbers").into());
        }
        let each = views.flat_map(|view| of_views.clone().map(move |file| (file, view)));
        for (file, path) in
            self.gif().map(|file| (file, 0)).into_iter().chain(each).map(|(file, view)| (file, file.path(view)))
        {
            if file.name.is_some() {
                make_folders(&file.pattern, &path)?;
            }
            ledger.claim(path)?;
        }
        Ok(())
    }

    /// Refuses `views` that cannot go in one file, if they have to.
    pub fn check_sizes(&self, views: &[View]) -> Result<()> {
        let unlike = views.windows(2).find(|pair| (pair[0].width, pair[0].height) != (pair[1].width, pair[1].height));
        match self.0.iter().find(|file| file.holds_all_views()).zip(unlike) {
            Some((file, pair)) => Err(format!(
                "{}: views {} and {} differ in size: give --size",
                file.pattern.display(),
                pair[0].number,
                pair[1].number
            )
            .into()),
            None => Ok(()),
        }
    }

    /// That of each view's picture.
    pub fn picture(&self) -> Option<&File> {
        self.0.first().filter(|file| matches!(file.kind, Kind::Picture))
    }

    pub fn gif(&self) -> Option<&File> {
        self.0.first().filter(|file| matches!(file.kind, Kind::Gif(_)))
    }

    /// Whether the views must be written one after another.
    pub fn are_in_order(&self) -> bool {
        self.0.iter().any(|file| matches!(file.kind, Kind::StandardOutput))
    }

    pub fn need_names(&self) -> bool {
        self.0.iter().any(|file| matches!(file.kind, Kind::Boxes))
    }

    /// Whether the picture is written as light, and not as bytes.
    pub fn holds_light(&self) -> bool {
        self.outputs().any(|output| output == Output::Light)
    }

    /// What a frame must hold for them.
    pub fn outputs(&self) -> impl Iterator<Item = Output> {
        self.0.iter().filter_map(|file| match file.kind {
            Kind::Data(output) | Kind::RawPng(output) => Some(output),
            Kind::Boxes => Some(Output::Ids),
            _ => has_extension(&file.pattern, &["exr"]).then_some(Output::Light),
        })
    }

    pub fn write(&self, view: usize, frame: &Frame, names: &Names) -> Result<()> {
        self.0.iter().try_for_each(|file| file.write(view, frame, names))
    }

    /// Writes what has waited for the last view.
    pub fn finish(&self, views_per_second: f64) -> Result<()> {
        match self.0.first() {
            Some(file @ File { kind: Kind::Gif(gif), .. }) => {
                write_claimed(&file.path(0), gif.encode(views_per_second)?)
            }
            _ => Ok(()),
        }
    }
}
