//! Finds and chooses an adapter. wgpu's variables `WGPU_BACKEND` and `WGPU_ADAPTER_NAME` hold as in any program of its.

use std::sync::LazyLock;

use wgpu::{Backends, DeviceType, InstanceFlags};

use crate::error::{Error, ErrorKind, Result};

const NAME_VARIABLE: &str = "WGPU_ADAPTER_NAME";
const BACKEND_VARIABLE: &str = "WGPU_BACKEND";
const NOT_CONFORMANT: InstanceFlags = InstanceFlags::ALLOW_UNDERLYING_NONCOMPLIANT_ADAPTER;

/// Which adapter a [`GpuRenderer`](crate::GpuRenderer) uses, and how. No choice here changes a byte of the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuOptions {
    /// An index into [`GpuRenderer::adapters`](crate::GpuRenderer::adapters), or part of a name in any case. If not
    /// set, it is what the variable `WGPU_ADAPTER_NAME` says, or else the first.
    pub adapter: Option<String>,
    /// Whether to use no optional feature and only WebGPU's default limits, as the least capable adapters must.
    pub plain: bool,
}

impl GpuOptions {
    /// Sets [`adapter`](Self::adapter).
    #[must_use]
    pub fn with_adapter(self, adapter: impl Into<String>) -> Self {
        Self { adapter: Some(adapter.into()), ..self }
    }

    /// Sets [`plain`](Self::plain).
    #[must_use]
    pub fn with_plain(self, plain: bool) -> Self {
        Self { plain, ..self }
    }
}

/// A GPU, or a driver that stands in for one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AdapterInfo {
    /// The name that its driver gives.
    pub name: String,
    /// The interface to it, such as `vulkan`.
    pub backend: String,
    /// The driver and its version.
    pub driver: String,
    /// Whether it runs on the CPU, as lavapipe does.
    pub is_software: bool,
}

impl AdapterInfo {
    pub(super) fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        let driver = format!("{} {}", info.driver, info.driver_info).trim().into();
        Self {
            name: info.name,
            backend: info.backend.to_string(),
            driver,
            is_software: info.device_type == DeviceType::Cpu,
        }
    }

    fn is_called(&self, part: &str) -> bool {
        // Mesa's Vulkan driver for the CPU gives the name of its OpenGL one.
        let name = self.name.to_lowercase();
        [name.replace("llvmpipe", "lavapipe"), name].iter().any(|name| name.contains(&part.to_lowercase()))
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn instance(flags: InstanceFlags) -> wgpu::Instance {
    let backends = variable(BACKEND_VARIABLE).map_or(Backends::PRIMARY, |list| Backends::from_comma_list(&list));
    wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    })
}

/// The adapters, real cards before software.
pub(super) fn adapters() -> Vec<wgpu::Adapter> {
    // An instance loads every driver, which is slow, so the process has one.
    static INSTANCE: LazyLock<wgpu::Instance> =
        LazyLock::new(|| instance(InstanceFlags::empty().with_env() & NOT_CONFORMANT));
    let mut adapters = pollster::block_on(INSTANCE.enumerate_adapters(Backends::PRIMARY));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::Cpu => 3,
        _ => 2,
    });
    adapters
}

/// Why [`adapters`] may lack one that the machine has: a line for each cause.
pub(super) fn left_out() -> Vec<String> {
    let shown: Vec<_> = adapters().iter().map(AdapterInfo::of).collect();
    let all = pollster::block_on(instance(NOT_CONFORMANT).enumerate_adapters(Backends::PRIMARY));
    let hidden = all.iter().map(AdapterInfo::of).filter(|adapter| !shown.contains(adapter)).map(|AdapterInfo { name, .. }| {
        format!("{name} is left out, since its Vulkan driver is not conformant; WGPU_ALLOW_UNDERLYING_NONCOMPLIANT_ADAPTER=1 lets it in")
    });
    hidden
        .chain(variable(BACKEND_VARIABLE).map(|list| format!("{BACKEND_VARIABLE} leaves out all but {list:?}")))
        .collect()
}

pub(super) fn choose(options: &GpuOptions) -> Result<wgpu::Adapter> {
    let mut adapters = adapters();
    let infos: Vec<_> = adapters.iter().map(AdapterInfo::of).collect();
    let by_name = |part: &str| infos.iter().position(|info| info.is_called(part));
    let (index, wanted) = match (&options.adapter, variable(NAME_VARIABLE)) {
        // A model's number, such as 4090, is a name and no index.
        (Some(text), _) => {
            (text.parse().ok().filter(|_| text.len() < 3).or_else(|| by_name(text)), format!("{text:?}"))
        }
        (None, Some(part)) => (by_name(&part), format!("{NAME_VARIABLE}={part:?}")),
        (None, None) => (Some(0), String::new()),
    };
    if let Some(index) = index.filter(|&index| index < adapters.len()) {
        return Ok(adapters.swap_remove(index));
    }
    let (names, causes): (Vec<_>, _) = (infos.iter().map(|info| &info.name).collect(), left_out());
    let fault = match (names.is_empty(), causes.is_empty()) {
        (false, _) => format!("no adapter matches {wanted}; from 0 there are {names:?}"),
        (true, false) => "no GPU adapter was found".to_owned(),
        (true, true) => "no GPU adapter was found: install your card's Vulkan driver, or for a software one Mesa's \
                         lavapipe (on Debian and Ubuntu: apt install mesa-vulkan-drivers)"
            .to_owned(),
    };
    Err(Error::new(ErrorKind::NoAdapter, [vec![fault], causes].concat().join("; ")))
}
