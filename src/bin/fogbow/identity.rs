//! What draws, as the reports name it.

#[cfg(feature = "gpu")]
use fogbow::GpuRenderer;
use fogbow::Renderer;
use serde::{Deserialize, Serialize};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// An older release's reports lack some of it.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Identity {
    pub version: String,
    pub backend: String,
    /// The processor's name. It counts on the GPU too, since it lists and submits the work.
    pub cpu: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simd: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adapter: Option<String>,
    pub driver: Option<String>,
}

impl Identity {
    fn new(backend: &str) -> Self {
        let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let name = system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|name| !name.is_empty());
        let cpu = name.unwrap_or(std::env::consts::ARCH).into();
        Self { version: env!("CARGO_PKG_VERSION").into(), backend: backend.into(), cpu, ..Self::default() }
    }

    pub fn of_cpu(cpu: &Renderer) -> Self {
        Self { threads: Some(cpu.threads()), simd: Some(cpu.simd().name().into()), ..Self::new("cpu") }
    }

    #[cfg(feature = "gpu")]
    pub fn of_gpu(gpu: &GpuRenderer) -> Self {
        let fogbow::AdapterInfo { name, backend, driver, .. } = gpu.adapter();
        Self { adapter: Some(name.clone()), driver: Some(format!("{driver} ({backend})")), ..Self::new("gpu") }
    }

    /// It leaves out the versions, so that it names a machine across upgrades.
    pub fn text(&self) -> String {
        let threads = self.threads.map(|count| format!("{count} thread{}", if count == 1 { "" } else { "s" }));
        let cpu = Some(self.cpu.clone()).filter(|name| !name.is_empty());
        let details = [self.simd.clone(), threads, self.adapter.clone(), cpu];
        format!("{} ({})", self.backend, details.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
