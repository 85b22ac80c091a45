//! Puts each kernel's source together, compiles it when it is first needed, and binds it.

use std::borrow::Cow;
use std::collections::HashMap;

use rayon::prelude::*;

use super::buffers::{Buffers, HEAP_BINDING, Slot};
use super::device::Gpu;
use super::heap::Heap;
use super::profile::Profile;
use super::sampling::Sampling;
use super::specialize::specialize;
use super::store::Store;

macro_rules! wgsl {
    ($($name:literal)*) => { concat!($(include_str!(concat!("../../kernels/", $name, ".wgsl"))),*) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kernel {
    Probe,
    Setup {
        second_phase: bool,
        sampling: Sampling,
        has_strokes: bool,
    },
    Bin {
        has_strokes: bool,
    },
    Raster {
        second_phase: bool,
        sampling: Sampling,
        profile: Profile,
    },
    List {
        fills: bool,
    },
    Allot,
    Sort,
    /// For the tiles that may show rare features, or for the others.
    Shade {
        sampling: Sampling,
        profile: Profile,
        is_rare: bool,
    },
    Keys,
    Image,
    Sweep,
}

impl Kernel {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Probe => "probe",
            Self::Setup { .. } => "setup",
            Self::Bin { .. } => "bin",
            Self::Raster { .. } => "raster",
            Self::List { .. } | Self::Allot => "tile lists",
            Self::Sort => "sort",
            Self::Shade { .. } => "shade",
            Self::Keys => "shadow maps",
            Self::Image => "image",
            Self::Sweep => "shafts",
        }
    }

    fn writes(self, slot: Slot) -> bool {
        use Slot::*;
        match self {
            Self::Probe | Self::Allot => slot == Counters,
            Self::List { .. } => matches!(slot, Counters | Lists),
            Self::Sort => slot == Lists,
            Self::Setup { .. } => matches!(slot, Counters | Lists | Visibility),
            Self::Bin { .. } => matches!(slot, Counters | Lists | Records),
            Self::Raster { .. } => slot == Visibility,
            Self::Shade { .. } => matches!(slot, Visibility | Samples | Arena),
            Self::Keys => matches!(slot, Visibility | Arena),
            Self::Image | Self::Sweep => slot == Arena,
        }
    }

    fn binds(self, slot: Slot) -> bool {
        self.writes(slot) || !matches!(slot, Slot::Visibility | Slot::Samples | Slot::Arena)
    }

    /// The buffers' declarations. Each kernel that has the visibility buffer declares that in its own way.
    fn declarations(self) -> String {
        let declare = |slot: Slot| {
            let access = if self.writes(slot) { "storage, read_write" } else { "storage, read" };
            let (access, element) = match slot {
                Slot::Header => ("uniform", "vec4i, HEADER_VEC4S"),
                Slot::Frame | Slot::Records => (access, "vec4i"),
                Slot::Counters if self.writes(slot) => (access, "atomic<i32>"),
                Slot::Samples => (access, "u32"),
                _ => (access, "i32"),
            };
            format!("@group(0) @binding({}) var<{access}> {}: array<{element}>;\n", slot as u32, slot.name())
        };
        let mut text: String =
            Slot::ALL.into_iter().filter(|&slot| self.binds(slot) && slot != Slot::Visibility).map(declare).collect();
        let counter = if self.writes(Slot::Counters) { "atomicLoad(&counters[index])" } else { "counters[index]" };
        text += &format!("fn counter(index: i32) -> i32 {{ return {counter}; }}\n");
        if !self.writes(Slot::Records) {
            text += "fn set_record_vec4(at: i32, value: vec4i) {}\n";
        }
        text
    }

    fn source(self, dialect: Dialect) -> String {
        let mut text = self.declarations() + wgsl!("generated/rules" "pinned" "fused" "memory" "visibility" "fetch");
        text += if dialect.paged { wgsl!("heap_pages") } else { wgsl!("heap_buffer") };
        if cfg!(test) && dialect.fused {
            // A software GPU rounds twice in its own `fma`, and so would never run these kernels.
            text.insert_str(0, "enable wgpu_f64;\n");
            text += "fn fma(a: f32, b: f32, c: f32) -> f32 { \
                return bitcast<f32>(bitcast<i32>(f32(f64(a) * f64(b) + f64(c))) ^ unseen_zero); }\n";
        }
        text += &format!("const ONE_VIEW = {};\n", dialect.one_view);
        let has_strokes = match self {
            Self::Setup { has_strokes, .. } | Self::Bin { has_strokes } => has_strokes,
            Self::Shade { profile, .. } => profile.has_strokes,
            _ => false,
        };
        text += if has_strokes { wgsl!("generated/stroke" "fetch_stroke") } else { wgsl!("fetch_triangle") };
        let arithmetic = if dialect.fused { "fused" } else { "pinned" };
        for name in ["add", "sub", "mul", "div"] {
            text += &format!("fn {name}(a: f32, b: f32) -> f32 {{ return {arithmetic}_{name}(a, b); }}\n");
        }
        for name in ["recip", "square_root"] {
            text += &format!("fn {name}(a: f32) -> f32 {{ return {arithmetic}_{name}(a); }}\n");
        }
        if let Self::Setup { second_phase, .. } | Self::Raster { second_phase, .. } = self {
            text += &format!("const SECOND_PHASE = {second_phase};\n");
            text += if dialect.wide_atomics { wgsl!("depth_test_wide") } else { wgsl!("depth_test_plain") };
        }
        if let Self::Setup { sampling, .. } | Self::Raster { sampling, .. } | Self::Shade { sampling, .. } = self {
            text += &(sampling.source() + wgsl!("layers"));
        }
        if let Self::Bin { .. } | Self::Raster { .. } | Self::Shade { .. } = self {
            text += wgsl!("generated/attributes" "surface");
        }
        if let Self::Raster { profile, .. } | Self::Shade { profile, .. } = self {
            text += &(profile.source() + wgsl!("generated/alpha" "maps"));
        }
        match self {
            Self::Probe => text + wgsl!("probe"),
            Self::Setup { .. } => text + wgsl!("slivers" "setup"),
            Self::Bin { .. } => text + wgsl!("generated/clip" "clip" "bin"),
            Self::Raster { .. } => text + wgsl!("slivers" "raster"),
            Self::List { fills } => text + &format!("const FILLS = {fills};\n") + wgsl!("order" "list"),
            Self::Allot => text + wgsl!("allot"),
            Self::Sort => text + wgsl!("order" "sort"),
            Self::Shade { is_rare, .. } => {
                text += &format!("const IS_RARE = {is_rare};\nconst LIMITS_LOOPS = {};\n", dialect.limits_loops);
                text + wgsl!("lights" "generated/air" "generated/shading" "planes" "outputs" "order" "candidates" "ordered" "visible" "encode" "shade")
            }
            Self::Keys => text + &Sampling::default().source() + wgsl!("layers" "keys"),
            Self::Image => text + wgsl!("generated/image" "planes" "image"),
            Self::Sweep => text + wgsl!("lights" "generated/sweep" "sweep"),
        }
    }
}

/// The ways in which every kernel's source depends on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Dialect {
    fused: bool,
    wide_atomics: bool,
    paged: bool,
    limits_loops: bool,
    one_view: bool,
}

pub(super) struct Compiled {
    pub(super) pipeline: wgpu::ComputePipeline,
    layout: wgpu::BindGroupLayout,
}

struct Entry {
    compiled: Compiled,
    /// With the generations of the buffers and the heap that it binds.
    bindings: Option<(wgpu::BindGroup, (u64, u64))>,
}

/// What a submission's kernels work in.
pub(super) struct Bound<'a> {
    pub(super) buffers: &'a Buffers,
    pub(super) heap: &'a Heap,
    /// What stands in for the arena.
    pub(super) pixels: Option<wgpu::BufferBinding<'a>>,
}

#[derive(Default)]
pub(super) struct Kernels {
    /// Whether the card has shown that the fused arithmetic is exact on it.
    pub(super) fused: bool,
    /// Whether to take the kernels that know where their only view is in the header, and so are a few percent faster.
    pub(super) one_view: bool,
    /// While this holds, kernels are only noted, and none runs.
    pub(super) is_dry_run: bool,
    entries: HashMap<(Kernel, Dialect), Entry>,
    /// Those that are to be compiled with the next that are prepared.
    foreseen: Vec<(Kernel, Dialect)>,
}

impl Kernels {
    fn dialect(&self, gpu: &Gpu, heap: &Heap) -> Dialect {
        let paged = matches!(heap.store, Store::Pages(..));
        Dialect {
            fused: self.fused,
            wide_atomics: gpu.has_wide_atomics,
            paged,
            limits_loops: gpu.info.is_software,
            one_view: self.one_view,
        }
    }

    /// Compiles those of the `kernels` that are new and any that a dry run has met, all at once, since a first frame is mostly this.
    pub(super) fn prepare(&mut self, kernels: impl Iterator<Item = Kernel>, gpu: &Gpu, heap: &Heap) {
        let dialect = self.dialect(gpu, heap);
        for key in kernels.map(|kernel| (kernel, dialect)).filter(|key| !self.entries.contains_key(key)) {
            if !self.foreseen.contains(&key) {
                self.foreseen.push(key);
            }
        }
        if !self.foreseen.is_empty() && !self.is_dry_run {
            // Threads take the next as they come free, and `shade` takes longest.
            let (mut keys, others): (Vec<_>, Vec<_>) =
                self.foreseen.drain(..).partition(|(kernel, _)| matches!(kernel, Kernel::Shade { .. }));
            keys.extend(others);
            let entry =
                |key @ (kernel, dialect)| (key, Entry { compiled: compile(gpu, kernel, dialect), bindings: None });
            self.entries.extend(keys.into_iter().par_bridge().map(entry).collect::<Vec<_>>());
        }
    }

    /// Makes a prepared `kernel` the one that `pass` dispatches.
    pub(super) fn select(&mut self, kernel: Kernel, gpu: &Gpu, bound: &Bound, pass: &mut wgpu::ComputePass) {
        let dialect = self.dialect(gpu, bound.heap);
        let Entry { compiled, bindings } =
            self.entries.get_mut(&(kernel, dialect)).expect("the kernel has been prepared");
        pass.set_pipeline(&compiled.pipeline);
        let fresh = || bind(gpu, kernel, &compiled.layout, bound);
        if bound.pixels.is_some() && kernel.binds(Slot::Arena) {
            return pass.set_bind_group(0, &fresh(), &[]);
        }
        let (group, _) = bindings.get_or_insert_with(|| (fresh(), (bound.buffers.generation, bound.heap.generation)));
        pass.set_bind_group(0, &*group, &[]);
    }

    /// Forgets every kernel, since one that was compiled as the card failed may not be valid.
    pub(super) fn forget(&mut self) {
        self.entries.clear();
    }

    /// Lets go of buffers that have been replaced. This comes before any kernel is selected.
    pub(super) fn release(&mut self, buffers: &Buffers, heap: &Heap) {
        for entry in self.entries.values_mut() {
            entry.bindings.take_if(|(_, bound)| *bound != (buffers.generation, heap.generation));
        }
    }
}

fn compile(gpu: &Gpu, kernel: Kernel, dialect: Dialect) -> Compiled {
    let buffer = |ty| wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
    let storage = |read_only| buffer(wgpu::BufferBindingType::Storage { read_only });
    let pages = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Sint,
        view_dimension: wgpu::TextureViewDimension::D2Array,
        multisampled: false,
    };
    let types = Slot::ALL.into_iter().filter(|&slot| kernel.binds(slot)).map(|slot| {
        (
            slot as u32,
            if slot == Slot::Header { buffer(wgpu::BufferBindingType::Uniform) } else { storage(!kernel.writes(slot)) },
        )
    });
    let entries: Vec<_> = types
        .chain([(HEAP_BINDING, if dialect.paged { pages } else { storage(true) })])
        .map(|(binding, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty,
            count: None,
        })
        .collect();
    let (device, label) = (&gpu.device, Some(kernel.name()));
    let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries });
    let descriptor = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: &[Some(&layout)], immediate_size: 0 };
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label,
        layout: Some(&device.create_pipeline_layout(&descriptor)),
        module: &module(gpu, label, kernel.source(dialect)),
        entry_point: Some("main"),
        compilation_options: wgpu::PipelineCompilationOptions {
            zero_initialize_workgroup_memory: false,
            ..Default::default()
        },
        cache: None,
    });
    Compiled { pipeline, layout }
}

/// Bounds are checked as usual, but loops get no counter of their own.
#[allow(unsafe_code)]
fn module(gpu: &Gpu, label: Option<&str>, source: String) -> wgpu::ShaderModule {
    let module =
        wgpu::naga::front::wgsl::parse_str(&source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    let source = wgpu::ShaderSource::Naga(Cow::Owned(specialize(module)));
    let descriptor = wgpu::ShaderModuleDescriptor { label, source };
    let checks = wgpu::ShaderRuntimeChecks { force_loop_bounding: false, ..wgpu::ShaderRuntimeChecks::checked() };
    // SAFETY: every loop of the kernels ends. Each counts toward a bound, or clears a bit of a word, or draws a
    // fragment that it will not meet again.
    unsafe { gpu.device.create_shader_module_trusted(descriptor, checks) }
}

fn bind(gpu: &Gpu, kernel: Kernel, layout: &wgpu::BindGroupLayout, bound: &Bound) -> wgpu::BindGroup {
    let heap = match &bound.heap.store {
        Store::Buffer(buffer) => buffer.as_entire_binding(),
        Store::Pages(_, view) => wgpu::BindingResource::TextureView(view),
    };
    let slots = Slot::ALL.into_iter().filter(|&slot| kernel.binds(slot));
    let resource = |slot| match &bound.pixels {
        Some(pixels) if slot == Slot::Arena => wgpu::BindingResource::Buffer(pixels.clone()),
        _ => bound.buffers.get(slot).as_entire_binding(),
    };
    let resources = slots.map(|slot| (slot as u32, resource(slot))).chain([(HEAP_BINDING, heap)]);
    let entries: Vec<_> = resources.map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(kernel.name()), layout, entries: &entries })
}
