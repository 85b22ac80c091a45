//! Finds an adapter and opens it. Every failure of the card comes back as an error.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use wgpu::{DeviceType, Features};

use super::receipt::Seals;
use crate::error::{Error, ErrorKind, Result};

/// Which adapter a [`GpuRenderer`](crate::GpuRenderer) uses, and how. No choice here changes a byte of the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuOptions {
    /// An index into [`GpuRenderer::adapters`](crate::GpuRenderer::adapters), or part of a name in any case. If not
    /// set, the first is used.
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
}

/// The adapters, real cards before software.
pub(super) fn adapters() -> Vec<wgpu::Adapter> {
    // An instance loads every driver, which is slow, so the process has one.
    static INSTANCE: LazyLock<wgpu::Instance> = LazyLock::new(|| {
        let flags = wgpu::InstanceFlags::empty();
        wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        })
    });
    let mut adapters = pollster::block_on(INSTANCE.enumerate_adapters(wgpu::Backends::PRIMARY));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::Cpu => 3,
        _ => 2,
    });
    adapters
}

fn choose(wanted: Option<&str>) -> Result<wgpu::Adapter> {
    let mut adapters = adapters();
    let names: Vec<String> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
    if names.is_empty() {
        let advice = "no GPU adapter was found: install your card's Vulkan driver, or for a software one Mesa's lavapipe \
                      (on Debian and Ubuntu: apt install mesa-vulkan-drivers)";
        return Err(Error::new(ErrorKind::NoAdapter, advice));
    }
    let wanted = wanted.unwrap_or("0");
    let by_name = || names.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase()));
    // A model's number, such as 4090, is a name and no index.
    let index = match wanted.parse::<usize>() {
        Ok(index) if wanted.len() < 3 => Some(index).filter(|&index| index < names.len()),
        _ => by_name(),
    };
    let missing =
        || Error::new(ErrorKind::NoAdapter, format!("no adapter matches {wanted:?}; from 0 there are {names:?}"));
    index.map(|index| adapters.swap_remove(index)).ok_or_else(missing)
}

/// An open adapter.
pub(super) struct Gpu {
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub(super) info: AdapterInfo,
    pub(super) has_wide_atomics: bool,
    pub(super) has_timestamps: bool,
    /// Whether a kernel may write to a buffer that the host maps.
    pub(super) writes_to_host: bool,
    /// The most words in one storage binding.
    pub(super) binding_words: usize,
    pub(super) seals: Seals,
    /// The first fault that has not been reported.
    fault: Arc<Mutex<Option<String>>>,
    /// Why the device was lost, which is for good.
    loss: Arc<Mutex<Option<String>>>,
}

fn keep_first(slot: &Mutex<Option<String>>, message: &str) {
    let line = message.split_whitespace().collect::<Vec<_>>().join(" ");
    slot.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(line);
}

pub(super) fn gpu_error(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Gpu, format!("the GPU failed: {cause}"))
}

impl Gpu {
    pub(super) fn open(options: &GpuOptions) -> Result<Self> {
        let adapter = choose(options.adapter.as_deref())?;
        // The alpha test reads the visibility buffer too, which takes all the 64-bit operations.
        let wide_atomics = Features::SHADER_INT64 | Features::SHADER_INT64_ATOMIC_ALL_OPS;
        let useful = wide_atomics | Features::TIMESTAMP_QUERY | Features::MAPPABLE_PRIMARY_BUFFERS;
        let optional = if options.plain { Features::empty() } else { useful };
        let features = adapter.features() & optional;
        let limits = if options.plain { wgpu::Limits::defaults() } else { adapter.limits() };
        let binding_bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size).min(1 << 31);
        let descriptor =
            wgpu::DeviceDescriptor { required_features: features, required_limits: limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).map_err(gpu_error)?;

        let (fault, loss): (Arc<Mutex<_>>, Arc<Mutex<_>>) = Default::default();
        let (on_fault, on_loss) = (fault.clone(), loss.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| keep_first(&on_fault, &error.to_string())));
        device.set_device_lost_callback(move |_, message| {
            keep_first(&on_loss, &format!("the device was lost: {message}"))
        });
        Ok(Self {
            seals: Seals::new(&device, &queue),
            device,
            queue,
            info: AdapterInfo::of(&adapter),
            has_wide_atomics: features.contains(wide_atomics),
            has_timestamps: features.contains(Features::TIMESTAMP_QUERY),
            writes_to_host: features.contains(Features::MAPPABLE_PRIMARY_BUFFERS),
            binding_words: (binding_bytes / 16 * 4) as usize,
            fault,
            loss,
        })
    }

    /// Reports what has gone wrong since the last check.
    pub(super) fn check(&self) -> Result<()> {
        let loss = self.loss.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let fault = self.fault.lock().unwrap_or_else(PoisonError::into_inner).take();
        loss.or(fault).map_or(Ok(()), |cause| Err(gpu_error(cause)))
    }

    pub(super) fn buffer(&self, label: &str, words: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let size = 4 * words.max(4).next_multiple_of(4) as u64;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }
}
