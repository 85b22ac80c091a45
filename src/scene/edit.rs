//! Changes to what a scene has. One that fails changes nothing.

use glam::DAffine3;

use super::assets::Assets;
use super::graph::{Scene, check_id, check_instances, check_transform};
use super::{Color, Geometry, Light, Material, MaterialId, MeshId, NodeId};
use crate::error::{Error, Result, require};

impl Scene {
    fn place_of(&self, node: NodeId) -> Result<usize> {
        node.index_in(&self.tree.nodes)
    }

    /// Moves a node within its parent.
    ///
    /// # Errors
    /// If the node is not this scene's, or `transform` is not finite.
    pub fn set_transform(&mut self, node: NodeId, transform: DAffine3) -> Result<()> {
        check_transform(&transform)?;
        self.tree.edit(self.place_of(node)?).transform = transform;
        Ok(())
    }

    /// Replaces a node's instances. If their count changes, so do the ids of later objects.
    ///
    /// # Errors
    /// If the node is not this scene's, a transform is not finite, or they would count past the last id.
    pub fn set_instances(&mut self, node: NodeId, instances: impl IntoIterator<Item = DAffine3>) -> Result<()> {
        let (instances, index) = (Vec::from_iter(instances), self.place_of(node)?);
        check_instances(&instances)?;
        check_id(self.tree.nodes[index].id, instances.len())?;
        let is_alike = instances.len() == self.tree.nodes[index].objects();
        let node = if is_alike { self.tree.edit(index) } else { &mut self.tree.edit_all()[index] };
        node.instances = Some(instances);
        Ok(())
    }

    /// Shows or [hides](crate::Node::is_hidden) a node, with all that is below it.
    ///
    /// # Errors
    /// If the node is not this scene's.
    pub fn set_visible(&mut self, node: NodeId, is_visible: bool) -> Result<()> {
        self.tree.edit(self.place_of(node)?).is_hidden = !is_visible;
        Ok(())
    }

    /// Chooses the [id](crate::Node::id) of a node's object. No other changes, so two may have the same, as for a class.
    ///
    /// # Errors
    /// If the node is not this scene's, or the id is 0 or leaves no room for its instances.
    pub fn set_id(&mut self, node: NodeId, id: u32) -> Result<()> {
        check_id(Some(id), self.node(node)?.objects())?;
        self.tree.edit(node.index).id = Some(id);
        Ok(())
    }

    fn mesh_of(&self, node: NodeId) -> Result<MeshId> {
        let found = self.node(node)?;
        found.mesh.ok_or_else(|| Error::invalid(format!("node {} ({:?}) has no mesh", node.index, found.name)))
    }

    /// Has all of a node's instances draw one mesh that nothing else has, and has that `changed`.
    fn change_own_mesh(&mut self, node: NodeId, change: impl FnOnce(&mut Assets, MeshId)) -> Result<()> {
        let (mut mesh, node) = (self.mesh_of(node)?, self.tree.edit(node.index));
        node.instance_meshes.drain(..).for_each(|tinted| self.assets.release_mesh(tinted));
        self.assets.own_mesh(&mut mesh);
        node.mesh = Some(mesh);
        change(&mut self.assets, mesh);
        Ok(())
    }

    /// Has all of a node's primitives drawn in one material.
    ///
    /// # Errors
    /// If the node or the material is not this scene's, or the node has no mesh.
    pub fn set_material(&mut self, node: NodeId, material: MaterialId) -> Result<()> {
        material.index_in(&self.assets.materials)?;
        self.change_own_mesh(node, |assets, mesh| assets.set_material(mesh, material))
    }

    /// Gives a node materials of its own, which are as they were but for their [colour](Material::color).
    ///
    /// # Errors
    /// If the node is not this scene's or has no mesh, or the colour is not valid.
    pub fn set_color(&mut self, node: NodeId, color: Color) -> Result<()> {
        color.validate("the colour")?;
        self.change_own_mesh(node, |assets, mesh| {
            assets.own_materials(mesh);
            assets.set_color(mesh, color);
        })
    }

    /// Replaces the geometry of one of a node's [primitives](Self::primitives), counted from 0.
    /// [`Geometry::with_positions`] gives one whose vertices have moved.
    ///
    /// # Errors
    /// If the node is not this scene's, or has no such primitive.
    pub fn set_geometry(&mut self, node: NodeId, primitive: usize, geometry: Geometry) -> Result<()> {
        let count = self.assets.meshes[self.mesh_of(node)?.index].primitives.len();
        require(
            primitive < count,
            "the primitive's number",
            primitive,
            format_args!("below the mesh's count, {count}"),
        )?;
        for mesh in self.tree.edit(node.index).meshes() {
            self.assets.own_mesh(mesh);
            self.assets.set_geometry(*mesh, primitive, geometry.clone());
        }
        Ok(())
    }

    /// A material to change, wherever it is used.
    ///
    /// # Errors
    /// If the material is not this scene's.
    pub fn material_mut(&mut self, material: MaterialId) -> Result<&mut Material> {
        Ok(self.assets.material_mut(material.index_in(&self.assets.materials)?))
    }

    /// Removes a node and all below it, with their objects, lights and cameras. No other object's id changes.
    ///
    /// # Errors
    /// If the node is not this scene's.
    pub fn remove_node(&mut self, node: NodeId) -> Result<()> {
        for mut removed in self.tree.remove(self.place_of(node)?, &self.assets.meshes) {
            removed.meshes().for_each(|mesh| self.assets.release_mesh(*mesh));
        }
        Ok(())
    }

    /// Frees a mesh, as soon as no node draws it.
    ///
    /// # Errors
    /// If the mesh is not this scene's.
    pub fn remove_mesh(&mut self, mesh: MeshId) -> Result<()> {
        mesh.index_in(&self.assets.meshes).map(|index| self.assets.stop_keeping_mesh(index))
    }

    /// Frees a material, as soon as no mesh has it.
    ///
    /// # Errors
    /// If the material is not this scene's.
    pub fn remove_material(&mut self, material: MaterialId) -> Result<()> {
        material.index_in(&self.assets.materials).map(|index| self.assets.stop_keeping_material(index))
    }

    /// Takes the light from every node. The nodes and the environment stay.
    pub fn remove_lights(&mut self) {
        self.change_lights(|_| None);
    }

    pub(crate) fn change_lights(&mut self, change: impl Fn(Light) -> Option<Light>) {
        self.tree.edit_all().iter_mut().for_each(|node| node.light = node.light.and_then(&change));
    }

    /// Poses the nodes, skins and morph targets of a loaded glTF file at a second of its animation, just as loading it with
    /// that time does. Its options say which animation plays. A scene with none stays as it is.
    ///
    /// It gives warnings as a load does, of which some may be the load's own again.
    ///
    /// # Errors
    /// If the time is not finite, or as loading at that time. The scene may then be posed in part.
    pub fn set_time(&mut self, seconds: f64) -> Result<Vec<String>> {
        require(seconds.is_finite(), "the time", seconds, "finite")?;
        self.animator.clone().map_or(Ok(Vec::new()), |animator| animator.pose(self, seconds))
    }
}
