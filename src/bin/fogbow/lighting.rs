//! Applies the flags that light a scene and say what is behind it.

use std::f32::consts::PI;
use std::path::Path;

use fogbow::{Color, Environment, FileLedger, Light, LoadOptions, Scene};

use crate::Result;
use crate::arguments::{LightFlags, Picture};
use crate::notices::Notices;
use crate::values::{Background, Lights};

impl LightFlags {
    fn choice(&self) -> Option<Lights> {
        self.lights.or(self.studio.then_some(Lights::None))
    }
}

/// The rig is only for a model that nothing else lights, and lights are only dimmed if no flag speaks for them.
pub fn load_options(flags: &Picture) -> LoadOptions {
    let light @ LightFlags { added, environment, .. } = &flags.light;
    LoadOptions::default()
        .with_studio(light.choice().is_none() && added.is_empty() && environment.is_none())
        .with_dim_lights(light.choice().is_none() && flags.exposure.is_none())
}

pub fn set_lights(scene: &mut Scene, flags: &LightFlags) -> Result<()> {
    if let Some(choice @ (Lights::Studio | Lights::Head | Lights::None)) = flags.choice() {
        scene.remove_lights();
        match choice {
            Lights::Studio => drop(scene.add_studio_lights()),
            Lights::Head => drop(scene.add_light(Light::head(Color::WHITE, PI))?),
            Lights::File | Lights::None => (),
        }
    }
    flags.added.iter().try_for_each(|&light| scene.add_light(light).map(drop))?;
    scene.shadows |= flags.shadows || flags.studio;
    scene.occlusion |= flags.occlusion || flags.studio;
    scene.ground |= flags.ground || flags.studio;
    scene.update();
    Ok(())
}

pub fn set_environment(
    scene: &mut Scene,
    flags: &Picture,
    notices: &mut Notices,
    ledger: &mut FileLedger,
) -> Result<()> {
    let LightFlags { environment, environment_strength, environment_turn, studio, .. } = &flags.light;
    if let Some(source) = environment.as_deref().or(studio.then_some(Path::new("studio"))) {
        let options = LoadOptions::default().with_limits(flags.model.limits());
        let load = || match source.to_str() {
            Some("studio") => Ok((Environment::studio()?, Vec::new())),
            Some("sky") => Ok((Environment::sky()?, Vec::new())),
            _ => fogbow::load_environment(source, &options).map(|loaded| (loaded.environment, loaded.warnings)),
        };
        let (environment, warnings) = flags.light.loaded.get_or_init(load).clone()?;
        notices.add(Some(source), &warnings)?;
        ledger.add_file(source);
        scene.environment = Some(environment);
    }
    if let Some(environment) = &mut scene.environment {
        environment.strength = environment_strength.unwrap_or(environment.strength);
        environment.turn_degrees = environment_turn.unwrap_or(environment.turn_degrees);
    } else if let Some(name) = environment_strength.map(|_| "strength").or(environment_turn.map(|_| "turn")) {
        notices
            .add(None, &[format!("--environment-{name} changes nothing without an environment: add --environment")])?;
    }
    Ok(())
}

/// The scene has its environment by now.
pub fn set_background(scene: &mut Scene, background: Option<Background>) -> Result<()> {
    match background {
        Some(Background::Color(color)) => (scene.background, scene.shows_environment) = (Some(color), false),
        Some(Background::Environment) if scene.environment.is_some() => scene.shows_environment = true,
        Some(Background::Environment) => {
            return Err("--background environment has none to show: add --environment or --studio".into());
        }
        None => (),
    }
    Ok(())
}
