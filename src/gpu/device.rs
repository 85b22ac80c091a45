//! An open adapter. Every failure of the card comes back as an error.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use wgpu::Features;

use super::adapter::AdapterInfo;
use super::seals::Seals;
use crate::error::{Error, ErrorKind, Result};

const OUT_OF_MEMORY: &str = "there is not enough memory for an upload";

pub(super) struct Gpu {
    adapter: wgpu::Adapter,
    pub(super) plain: bool,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub(super) info: AdapterInfo,
    pub(super) has_wide_atomics: bool,
    pub(super) has_timestamps: bool,
    /// Whether a kernel may use a buffer that the host maps.
    pub(super) writes_to_host: bool,
    /// The most words in one storage binding.
    pub(super) binding_words: usize,
    pub(super) seals: Seals,
    /// The first fault that has not been reported.
    fault: Arc<Mutex<Option<String>>>,
    /// Why the device was lost.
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
    /// With `plain`, it uses no optional feature and only WebGPU's default limits.
    pub(super) fn open(adapter: wgpu::Adapter, plain: bool) -> Result<Self> {
        // The alpha test reads the visibility buffer too, which takes all the 64-bit operations.
        let wide_atomics = Features::SHADER_INT64 | Features::SHADER_INT64_ATOMIC_ALL_OPS;
        let useful = wide_atomics | Features::TIMESTAMP_QUERY | Features::MAPPABLE_PRIMARY_BUFFERS;
        // A test stands in for an exact `fma` with f64.
        let useful = if cfg!(test) { useful | Features::SHADER_F64 } else { useful };
        let optional = if plain { Features::empty() } else { useful };
        let features = adapter.features() & optional;
        let limits = if plain { wgpu::Limits::defaults() } else { adapter.limits() };
        let binding_bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size).min(1 << 31);
        let descriptor =
            wgpu::DeviceDescriptor { required_features: features, required_limits: limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).map_err(gpu_error)?;

        let (fault, loss): (Arc<Mutex<_>>, Arc<Mutex<_>>) = Default::default();
        let (on_fault, on_loss) = (fault.clone(), loss.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| keep_first(&on_fault, &error.to_string())));
        device.set_device_lost_callback(move |_, message| {
            let is_full = message.eq_ignore_ascii_case("out of memory");
            keep_first(
                &on_loss,
                &if is_full { OUT_OF_MEMORY.into() } else { format!("the device was lost: {message}") },
            )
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
            adapter,
            plain,
            fault,
            loss,
        })
    }

    /// A new device in the place of this one, if wgpu gave this one up only because an upload found no memory.
    pub(super) fn reopened(&self) -> Option<Result<Self>> {
        let loss = self.loss.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        (loss == OUT_OF_MEMORY).then(|| Self::open(self.adapter.clone(), self.plain))
    }

    /// Lets the card's finished work take effect, and leaves any failure for [`check`](Self::check). wgpu has no way to
    /// report a driver's fault here but to panic.
    pub(super) fn poll(&self, how: wgpu::PollType) {
        match catch_unwind(AssertUnwindSafe(|| self.device.poll(how))) {
            Ok(Ok(_)) => {}
            Ok(Err(error)) => keep_first(&self.fault, &error.to_string()),
            Err(_) => keep_first(&self.loss, "the device was lost while it was drawing"),
        }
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
