#include "gpu/proxy_passes.hpp"

#include "geometry/block_faces.hpp"
#include "gpu/volume_texture.hpp"

namespace voxlab {

void ProxyPasses::update_faces(const Scene& scene, int side) {
    if (grid_inputs_.changed(scene.volume, side)) {
        const std::optional<Volume> reduced = reduced_to_fit(*scene.volume);
        grid_ = make_min_max_grid(reduced ? *reduced : *scene.volume, side);
    }
    const std::vector<Interval> visible = visible_values(scene);
    if (!face_inputs_.changed(scene.volume, side, visible)) return;

    const std::vector<std::uint8_t> distances = empty_distances(grid_, visible);
    const auto shows = [&](glm::ivec3 block) { return distances[grid_.blocks.offset(block)] == 0; };
    const std::vector<glm::ivec3> corners = outer_faces(grid_.blocks.size, shows);

    // The outermost faces stand half a voxel off the box, so that rounding loses none of it.
    const glm::vec3 size = size_on_gpu(*scene.volume);
    std::vector<glm::vec3> positions(corners.size());
    std::ranges::transform(corners, positions.begin(), [&](glm::ivec3 corner) {
        const glm::vec3 voxel = glm::mix(glm::min(glm::vec3(corner * side), size), glm::vec3(-1),
                                         glm::equal(corner, glm::ivec3(0)));
        return (voxel + 0.5f) / size;
    });
    faces_ = Mesh(GL_TRIANGLES, positions);
}

void ProxyPasses::draw(ShaderLibrary& shaders, const Scene& scene, const Frame& frame, int side) {
    update_faces(scene, side);
    const glm::mat4 to_world = scene.grid().texture_to_world();
    const Shader& shader = shaders.use("lib/box.vert", "lib/proxy.frag");
    shader.set("box_to_clip", scene.camera.world_to_clip(frame.aspect()) * to_world);
    glFrontFace(glm::determinant(to_world) > 0 ? GL_CCW : GL_CW);
    // Faces between the eye and the near plane count too. A parallel view has no such gap.
    if (!scene.camera.parallel()) glEnable(GL_DEPTH_CLAMP);

    glEnable(GL_DEPTH_TEST);
    const auto draw_faces = [&](Framebuffer& target, bool nearest) {
        glDepthFunc(nearest ? GL_LESS : GL_GEQUAL);
        target.frame_like(frame).clear(glm::vec4(0));
        const float furthest = nearest ? 1 : 0;
        glClearBufferfv(GL_DEPTH, 0, &furthest);
        target.color().set_filter(GL_NEAREST);
        shader.set("is_entry", nearest);
        faces_.draw();
    };
    draw_faces(exit_, false);
    draw_faces(entry_, true);  // last, since it leaves the depth test's usual settings
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_DEPTH_CLAMP);
    frame.bind();
}

}  // namespace voxlab
