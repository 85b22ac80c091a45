//! The commands and their flags. The comments on them are the text of `--help`.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use fogbow::glam::DVec3;
use fogbow::{
    Camera, Color, Distortion, Environment, Fog, FogMetric, FogPhase, Length, Lens, Light, Limits, ModelUp, Order,
    Samples, Shading, Simd, ToneCurve,
};

use crate::values::{self, Background, Behind, Lights, Time, one_of};

/// A software rasterizer with correct fog, and the same bytes from the CPU and the GPU
#[derive(Parser)]
#[command(name = "fogbow", version, arg_required_else_help = false)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Draw scenes into files: one picture, a data set of many views, or a folder of models
    Render(Render),
    /// Compare two pictures; exit 0 if they are alike and 1 if not
    Diff(Diff),
    /// Draw scenes, or with none a self-test, on the CPU and on the GPU; exit 0 if all is identical and 1 if not
    Compare(Compare),
    /// Time whole frames and their stages, of scenes or with none of the built-in suite
    Bench(Bench),
    /// Draw the history that `bench --history` keeps
    Chart(Chart),
    /// Describe a scene, or with none this machine's instruction sets and adapters
    Info(Info),
    /// Print a script that completes this command's flags in a shell
    Completions { shell: clap_complete::Shell },
}

const SCENE_HELP: &str = "A .gltf, .glb, .obj, .ply, .stl, .off, .xyz, .3mf or .dae file, or a built-in demo:NAME or bench:NAME (`fogbow info` lists them)";

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Render {
    #[arg(help = format!("{SCENE_HELP}; or a folder of models"), value_name = "SCENE", required = true)]
    pub scenes: Vec<PathBuf>,
    /// The image to write: .png, .jpg or .exr; .gif for all the views as one animation, or - for them as raw RGBA on standard output.
    /// In any output's name, `{}` becomes the view's number and `{name}` the model's name
    #[arg(short, long, value_name = "OUT", required_unless_present_any = ["Data", "save_cameras", "sheet"])]
    pub output: Option<PathBuf>,
    /// Write one picture of all the models or views, in a grid: .png or .jpg
    #[arg(long, value_name = "FILE")]
    pub sheet: Option<PathBuf>,
    /// Write every view's camera in the form that --cameras reads
    #[arg(long, value_name = "FILE.json")]
    pub save_cameras: Option<PathBuf>,
    /// What draws the picture
    #[arg(long, value_enum, default_value_t)]
    pub backend: BackendKind,
    #[command(flatten)]
    pub views: ViewFlags,
    #[command(flatten)]
    pub picture: Picture,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Diff {
    /// A picture, in any format that a texture may have
    pub a: PathBuf,
    /// Another of the same size
    pub b: PathBuf,
    /// The most by which a byte may differ
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    pub tolerance: u8,
    /// Write a picture that is red where they differ by more
    #[arg(short, long, value_name = "DIFF.png")]
    pub output: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Compare {
    #[arg(help = SCENE_HELP, value_name = "SCENE")]
    pub scenes: Vec<PathBuf>,
    /// Also write an image of the worst view that is red where any output differs
    #[arg(long, value_name = "OUT.png")]
    pub diff: Option<PathBuf>,
    /// Write both sides' files of each view that differs into this folder
    #[arg(long, value_name = "FOLDER")]
    pub keep: Option<PathBuf>,
    /// Draw the data outputs alone, as `render` does without -o
    #[arg(long, requires = "Data")]
    pub no_color: bool,
    /// Print one line of JSON for each scene
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub views: ViewFlags,
    #[command(flatten)]
    pub picture: Picture,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Bench {
    #[arg(help = SCENE_HELP, value_name = "SCENE")]
    pub scenes: Vec<PathBuf>,
    /// How many frames to time [default: 15; in a round of --against, as many as take a fifth of a second]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub frames: Option<NonZeroUsize>,
    /// Also time N views in one call, with every frame read back
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub run: Option<NonZeroUsize>,
    /// Also time N worlds in one call, each in its own seeded poses, with depth
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub worlds: Option<NonZeroUsize>,
    /// How far the camera turns about the world's +Y over the views of --run
    #[arg(long, value_name = "DEGREES", default_value = "0", requires = "run", allow_negative_numbers = true)]
    pub turn: i32,
    /// Draw the data outputs alone, as `render` does without -o
    #[arg(long, requires = "Data")]
    pub no_color: bool,
    /// Print one line of JSON for each scene
    #[arg(long)]
    pub json: bool,
    /// What draws the frames
    #[arg(long, value_enum, default_value_t)]
    pub backend: Backends,
    /// Run another fogbow binary in turn with this one; exit 1 if this one is surely slower
    #[arg(long, value_name = "OTHER")]
    pub against: Option<PathBuf>,
    /// How much slower than OTHER this one may be
    #[arg(long, value_name = "PERCENT", default_value = "5", requires = "against")]
    #[arg(value_parser = values::percent, allow_negative_numbers = true)]
    pub margin: f64,
    /// The most runs of each binary for a scene; fewer are made once the answer is sure
    #[arg(long, value_name = "N", default_value = "128", requires = "against")]
    #[arg(value_parser = clap::value_parser!(u16).range(6..=512), allow_negative_numbers = true)]
    pub rounds: u16,
    /// Append the results to this file, for `fogbow chart`
    #[arg(long, value_name = "FILE.jsonl")]
    pub history: Option<PathBuf>,
    /// What the history calls this run, such as a commit
    #[arg(long, value_name = "TEXT", requires = "history")]
    pub label: Option<String>,
    #[command(flatten)]
    pub picture: Picture,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Chart {
    /// What `bench --history` has written
    #[arg(value_name = "FILE.jsonl")]
    pub history: PathBuf,
    /// The chart to write
    #[arg(short, long, value_name = "OUT.svg")]
    pub output: PathBuf,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Info {
    #[arg(help = SCENE_HELP)]
    pub scene: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub model: ModelFlags,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum BackendKind {
    #[default]
    Cpu,
    Gpu,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Backends {
    #[default]
    Cpu,
    Gpu,
    Both,
}

/// Flags that change how long a picture takes, and none of its bytes.
#[derive(Args)]
#[command(next_help_heading = "Machine")]
pub struct Machine {
    /// CPU threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
    /// The CPU's instruction set
    #[arg(long, value_name = "SET", default_value = "auto", value_parser = one_of(values::INSTRUCTION_SETS))]
    pub simd: Simd,
    /// The GPU adapter: part of its name, or its index in `fogbow info`
    #[arg(long, value_name = "NAME|INDEX")]
    pub adapter: Option<String>,
    /// Use none of the GPU's optional features, and only the default limits
    #[arg(long)]
    pub plain: bool,
}

/// Flags that change the picture. Each overrides the scene's file.
#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct Picture {
    /// The image's size in pixels [default: that of --cameras, else 1920x1080]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<(u32, u32)>,
    /// Samples in a pixel [default: 4 for render, else 1]
    #[arg(long, value_name = "N", value_parser = one_of(values::SAMPLES))]
    pub samples: Option<Samples>,
    /// Blend each sample's fragments from far to near, or whole parts as OpenGL programs do
    #[arg(long, default_value = "pixel", value_parser = one_of(values::ORDERS))]
    pub order: Order,
    /// The most taps of a texture that is seen at a slant, from 1 to 16 [default: 16, or 1 with one sample]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub anisotropy: Option<u32>,
    /// From this alpha on, a blended fragment is a surface in the data outputs
    #[arg(long, value_name = "ALPHA", default_value = "1", allow_hyphen_values = true)]
    pub data_alpha: f32,
    /// What shows where nothing is drawn [default: the file's, else the fog's colour, else #30343c]
    #[arg(long, value_name = "#rrggbb|transparent|environment", value_parser = values::background)]
    pub background: Option<Background>,
    /// Lay the finished picture over this colour or picture, which no curve changes. `{}` becomes the view's number
    #[arg(long, value_name = "#rrggbb|FILE", value_parser = OsStringValueParser::new().try_map(values::backdrop))]
    pub backdrop: Option<Behind>,
    /// The tone curve
    #[arg(long, value_name = "CURVE", default_value = "none", value_parser = one_of(values::TONE_CURVES))]
    #[arg(default_value_if("studio", "true", "neutral"))]
    pub tone: ToneCurve,
    /// Multiplies the light before the tone curve. With it, a file's lights are never dimmed [default: 1]
    #[arg(long, value_name = "FACTOR", allow_hyphen_values = true)]
    pub exposure: Option<f32>,
    /// Show colour, or data in place of every material
    #[arg(long, default_value = "color", value_parser = one_of(values::VIEWS))]
    pub view: View,
    /// The side of a point's square, in pixels
    #[arg(long, value_name = "PX", default_value = "2", allow_hyphen_values = true)]
    pub point_size: f32,
    /// The width of a line, in pixels
    #[arg(long, value_name = "PX", default_value = "1", allow_hyphen_values = true)]
    pub line_width: f32,
    /// Draw each triangle's edges as lines, in its place
    #[arg(long)]
    pub wireframe: bool,
    #[command(flatten)]
    pub camera: CameraFlags,
    #[command(flatten)]
    pub light: LightFlags,
    #[command(flatten)]
    pub fog: FogFlags,
    #[command(flatten)]
    pub model: ModelFlags,
    #[command(flatten)]
    pub data: Data,
}

#[derive(Args)]
#[command(next_help_heading = "Model")]
pub struct ModelFlags {
    /// The axis that points up in the file
    #[arg(long, value_name = "AXIS", default_value = "y", value_parser = one_of(values::UP_AXES))]
    pub model_up: ModelUp,
    /// Pose a glTF animation at this time; or draw a view for each step from A up to but not including B [default: at rest]
    #[arg(long, value_name = "SECONDS|A..B", value_parser = values::time, allow_hyphen_values = true)]
    pub time: Option<Time>,
    /// Play only this animation: its number from 0, or its name (`fogbow info` lists them)
    #[arg(long, value_name = "N|NAME")]
    pub animation: Option<String>,
    /// A variant of a glTF file's materials: its name, or its number from 0 (`fogbow info` lists them)
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// The folder outside which the model may read nothing [default: the model's own]
    #[arg(long, value_name = "FOLDER")]
    pub root: Option<PathBuf>,
    /// Change a limit: triangles, instances, texture_side, decompressed_bytes, node_depth, lights, image_pixels or
    /// views
    #[arg(long, value_name = "NAME=N", value_parser = values::limit)]
    limit: Vec<(values::LimitField, u64)>,
    /// Take any warning as an error, and write nothing
    #[arg(long)]
    pub strict: bool,
}

impl ModelFlags {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        self.limit.iter().for_each(|(field, value)| *field(&mut limits) = *value);
        limits
    }

    /// This is for a `command` that has only one view.
    pub fn require_one_time(&self, command: &str) -> crate::Result<()> {
        match self.time {
            Some(Time { end: Some(_), .. }) => Err(format!("{command} takes one --time, and not a range").into()),
            _ => Ok(()),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Data outputs, each as .npy, .exr, or .png to look at")]
pub struct Data {
    /// View depth in metres
    #[arg(long, value_name = "FILE")]
    pub out_depth: Option<PathBuf>,
    /// Unit normals in view space
    #[arg(long, value_name = "FILE")]
    pub out_normals: Option<PathBuf>,
    /// Objects' ids, as `fogbow info` lists them
    #[arg(long, value_name = "FILE")]
    pub out_ids: Option<PathBuf>,
    /// Triangles' numbers within their objects
    #[arg(long, value_name = "FILE")]
    pub out_triangle_ids: Option<PathBuf>,
    /// How much of the fog's colour shows
    #[arg(long, value_name = "FILE")]
    pub out_veil: Option<PathBuf>,
    /// Positions in each object's own space
    #[arg(long, value_name = "FILE")]
    pub out_positions: Option<PathBuf>,
    /// The id, name, count of pixels and box of each object that shows
    #[arg(long, value_name = "FILE.json")]
    pub out_boxes: Option<PathBuf>,
    /// Depth and ids in .png are 16-bit numbers, with depth in millimetres
    #[arg(long)]
    pub raw_png: bool,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Many views")]
pub struct ViewFlags {
    /// N views at even steps around the model
    #[arg(long, value_name = "N", group = "list", value_parser = values::count, allow_negative_numbers = true)]
    pub turntable: Option<NonZeroUsize>,
    /// The views of a transforms.json, as NeRF and nerfstudio write it
    #[arg(long, value_name = "FILE", group = "list", conflicts_with_all = ["eye", "target", "up", "reframe", "camera", "extrinsics"])]
    pub cameras: Option<PathBuf>,
    /// The axis that is up in the world of --cameras and --save-cameras
    #[arg(long, value_name = "AXIS", default_value = "y", value_parser = one_of(values::UP_AXES))]
    pub cameras_up: ModelUp,
    /// Only the views from A up to but not including B, counted from 0
    #[arg(long, value_name = "A..B", value_parser = values::range)]
    pub views: Option<Range<usize>>,
    /// The views in a second, of --time A..B and of a .gif [default: 30]
    #[arg(long, value_name = "N", value_parser = values::rate, allow_hyphen_values = true)]
    pub fps: Option<f64>,
}

impl ViewFlags {
    pub fn views_per_second(&self) -> f64 {
        self.fps.unwrap_or(30.0)
    }
}

/// An alias, since clap takes a field that is spelled `Option` for a flag that may be absent.
pub type View = Option<Shading>;

#[derive(Args)]
#[command(next_help_heading = "Camera")]
pub struct CameraFlags {
    /// One of the file's cameras: its number from 0, or its name (`fogbow info` lists them) [default: the first]
    #[arg(long, value_name = "N|NAME", conflicts_with = "reframe")]
    pub camera: Option<String>,
    /// Where the camera is
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pub eye: Option<DVec3>,
    /// What the camera looks at
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pub target: Option<DVec3>,
    /// The direction that is up in the picture
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pub up: Option<DVec3>,
    /// From the world to the camera, as OpenCV's rvec and tvec
    #[arg(long, value_name = "RX,RY,RZ,TX,TY,TZ", value_parser = values::extrinsics, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["eye", "target", "up", "reframe"])]
    pub extrinsics: Option<Camera>,
    /// A perspective lens with this vertical field of view
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true, group = "lens")]
    pub fov: Option<f64>,
    /// An orthographic lens that shows this height
    #[arg(long, value_name = "METRES", allow_hyphen_values = true, group = "lens")]
    pub ortho: Option<f64>,
    /// A perspective lens as OpenCV has it, with pixels' centres on whole numbers
    #[arg(long, value_name = "FX,FY,CX,CY", value_parser = values::intrinsics, allow_hyphen_values = true, group = "lens")]
    pub intrinsics: Option<Lens>,
    /// The lens's distortion as OpenCV has it; 0,0,0,0 is a pinhole [default: that of --cameras, else none]
    #[arg(long, value_name = "K1,K2,P1,P2[,K3]", value_parser = values::distortion, allow_hyphen_values = true)]
    pub distortion: Option<Distortion>,
    /// Frame the model even if the file has a camera
    #[arg(long)]
    pub reframe: bool,
    /// The near plane
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    pub near: Option<f64>,
    /// The far plane; it may be inf
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    pub far: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Light")]
pub struct LightFlags {
    /// What --environment gives, with its warnings. All the models of a run share it.
    #[arg(skip)]
    pub loaded: OnceLock<fogbow::Result<(Environment, Vec<String>)>>,
    /// A product shot: the studio environment in place of the file's lights, shadows, occlusion, ground and --tone
    /// neutral, on white. Other flags override it
    #[arg(long)]
    pub studio: bool,
    /// The file's lights as they are, a rig, one that follows the camera, or none [default: the file's; else the rig,
    /// if nothing else gives light]
    #[arg(long, value_parser = one_of(values::LIGHTS))]
    pub lights: Option<Lights>,
    /// Add sun:DX,DY,DZ,LUX, point:X,Y,Z,CANDELA or ambient:LUX, each with an optional ,#rrggbb. It may be repeated
    #[arg(long = "light", value_name = "LIGHT", value_parser = values::light)]
    pub added: Vec<Light>,
    /// Light from all around: an equirectangular .hdr, .exr or ordinary picture, or one that is built in
    #[arg(long, value_name = "FILE|studio|sky")]
    pub environment: Option<PathBuf>,
    /// Multiplies the environment's light [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = values::factor, allow_hyphen_values = true)]
    pub environment_strength: Option<f32>,
    /// Turns the environment about +Y, counter-clockwise from above [default: 0]
    #[arg(long, value_name = "DEGREES", value_parser = values::degrees, allow_hyphen_values = true)]
    pub environment_turn: Option<f64>,
    /// Every directional, point and spot light casts shadows
    #[arg(long)]
    pub shadows: bool,
    /// The scene's own geometry blocks environment, hemisphere and ambient light
    #[arg(long)]
    pub occlusion: bool,
    /// An unseen floor under the model shows its shadow
    #[arg(long)]
    pub ground: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Fog")]
pub struct FogFlags {
    /// none, linear:NEAR,FAR, exp2:DENSITY, or a real medium: exp:DENSITY or visibility:METRES; alone, linear is linear:1,1000 and exp2 is exp2:0.00025
    #[arg(long = "fog", value_name = "FOG", value_parser = values::fog)]
    pub curve: Option<Fog>,
    /// The fog's colour [default: the file's, else the background, else #a0aabe]
    #[arg(long = "fog-color", value_name = "#rrggbb")]
    pub color: Option<Color>,
    /// Fog by depth in front of the camera, or by distance from the eye [default: the file's, else depth]
    #[arg(long = "fog-metric", value_parser = one_of(values::FOG_METRICS))]
    pub metric: Option<FogMetric>,
    /// Exp fog has its density at the height BASE, and thins by a factor of e over each SCALE metres [default: uniform]
    #[arg(long = "fog-height", value_name = "BASE,SCALE", value_parser = values::fog_height, allow_hyphen_values = true)]
    pub height: Option<(f64, Length)>,
    /// The share of the lights' light that exp fog scatters, for halos and shafts [default: the file's, else 0]
    #[arg(long = "fog-scatter", value_name = "ALBEDO", value_parser = values::fog_scatter, allow_hyphen_values = true)]
    pub scatter: Option<f32>,
    /// Which way it scatters: Henyey-Greenstein, or water droplets, which make a fogbow [default: the file's, else hg:0.6]
    #[arg(long = "fog-phase", value_name = "hg:G|droplets:MICRONS", value_parser = values::fog_phase)]
    pub phase: Option<FogPhase>,
}
