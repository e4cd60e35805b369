#include "gpu/mesh_layers.hpp"

#include "geometry/marching_cubes.hpp"
#include "transfer/opacity.hpp"
#include "volume/resample.hpp"

namespace voxlab {
namespace {

Mesh upload(const TriangleMesh& mesh) {
    return {mesh.positions, mesh.normals, mesh.triangles};
}

/// An occlusion query would be quicker, but WebGL gives its result only in a later frame.
bool holds_a_surface(const Frame& layer) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, layer.framebuffer);
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    const Raster<glm::vec4> distances = layer.read_with_alpha();
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    return std::ranges::any_of(distances, [](glm::vec4 texel) { return texel.r < 1e29f; });
}

/// Every layer costs a drawing of all the triangles, so peeling ends, as a ray does, once less than
/// 0.002 of what is behind could show; and at 24 layers in any case.
int surfaces_that_can_show(const std::vector<SceneMesh>& meshes) {
    float faintest = 1;
    for (const SceneMesh& mesh : meshes) faintest = glm::min(faintest, mesh.color.a);
    int count = 0;
    for (float showing = 1; showing > 1 - nearly_opaque && count < 24; showing *= 1 - faintest)
        ++count;
    return count;
}

}  // namespace

const Mesh& MeshLayers::mesh_for(const Scene& scene, std::size_t index, bool coarse) {
    const SceneMesh& wanted = scene.meshes[index];
    std::deque<Uploaded>& kept = coarse && !wanted.triangles ? coarse_ : fine_;
    kept.resize(scene.meshes.size());
    Uploaded& uploaded = kept[index];
    if (wanted.triangles) {
        if (uploaded.inputs.changed(wanted.triangles, 0)) uploaded.mesh = upload(*wanted.triangles);
        return uploaded.mesh;
    }
    if (coarse && small_source_.changed(scene.volume)) {
        small_ = std::make_shared<const Volume>(reduced(*scene.volume, glm::ivec3(48)));
    }
    const std::shared_ptr<const Volume>& source = coarse ? small_ : scene.volume;
    if (uploaded.inputs.changed(source, wanted.isovalue)) {
        uploaded.mesh = upload(marching_cubes(*source, wanted.isovalue));
    }
    return uploaded.mesh;
}

/// Adds the layer of the nearest surfaces that are behind the layer before. Says if it has drawn.
bool MeshLayers::peel(const Shader& shader, const Scene& scene, bool coarse, bool leave_empty) {
    if (count_ == std::ssize(layers_)) {
        layers_.emplace_back(std::vector<GLenum>{GL_RGBA16F, GL_R32F},
                             Framebuffer::Depth::with_stencil);
    }
    layers_[count_].frame(scene.size).clear(glm::vec4(0));
    const glm::vec4 nowhere(1e30f);
    glClearBufferfv(GL_COLOR, 1, &nowhere.x);

    const int before = count_++ - 1;
    shader.set("has_layer_before", before >= 0);
    if (before >= 0) {
        shader.set("colors_before", colors(before));
        shader.set("distances_before", distances(before));
    } else {
        shader.unset("colors_before");
        shader.unset("distances_before");
    }
    for (std::size_t i = 0; i < scene.meshes.size() && !leave_empty; ++i) {
        shader.set("material", scene.meshes[i].color);
        shader.set("is_clipped", scene.meshes[i].triangles == nullptr);
        mesh_for(scene, i, coarse).draw();
    }
    return !leave_empty;
}

void MeshLayers::update(ShaderLibrary& shaders, SceneUniforms& uniforms, const Scene& scene,
                        bool coarse) {
    if (!inputs_.changed(scene, coarse)) return;
    const Shader& shader = shaders.use("lib/mesh.vert", "lib/mesh.frag", shader_defines(scene));
    uniforms.apply(shader, scene);
    shader.set("world_to_clip", scene.camera.world_to_clip(scene.aspect()));

    const bool all_opaque =
        std::ranges::all_of(scene.meshes, [](const SceneMesh& mesh) { return mesh.color.a == 1; });
    const int most_surfaces = coarse ? 2 : surfaces_that_can_show(scene.meshes);
    glEnable(GL_DEPTH_TEST);
    count_ = 0;
    while (peel(shader, scene, coarse, count_ == most_surfaces) && !all_opaque &&
           holds_a_surface(layers_[count_ - 1].frame())) {
    }
    glDisable(GL_DEPTH_TEST);
}

}  // namespace voxlab
