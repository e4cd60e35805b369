#include "gpu/scene_uniforms.hpp"

#include "gpu/loop_limit.hpp"
#include "gpu/transfer_rows.hpp"
#include "gpu/volume_texture.hpp"
#include "transfer/opacity.hpp"

namespace voxlab {
namespace {

glm::vec2 ends(Interval interval) {
    return {interval.low, interval.high};
}

void apply_camera(const Shader& shader, const Camera& camera, float aspect) {
    shader.set("camera.eye", camera.eye);
    shader.set("camera.to_target", camera.target - camera.eye);
    shader.set("camera.across", camera.right() * camera.height_at_target() * aspect);
    shader.set("camera.up", camera.upward() * camera.height_at_target());
    shader.set("camera.parallel", camera.parallel());
}

void apply_lighting(const Shader& shader, const Scene& scene) {
    shader.set("lighting.ambient", scene.lighting.ambient);
    shader.set("lighting.diffuse", scene.lighting.diffuse);
    shader.set("lighting.specular", scene.lighting.specular);
    shader.set("lighting.shininess", scene.lighting.shininess);
    shader.set("light_position", scene.light.position);
    shader.set("shadow_step_length", scene.shadow_step * scene.grid().smallest_spacing());
    shader.set("shadow_offset", scene.shadow_offset());
}

void apply_clip_shapes(const Shader& shader, const std::vector<ClipShape>& shapes) {
    std::vector<glm::vec3> normals;
    std::vector<float> lows, highs;
    std::vector<glm::vec4> spheres;
    for (const ClipShape& shape : shapes) {
        for (const HeightBand& band : bands_of(shape)) {
            normals.push_back(band.normal);
            lows.push_back(band.low);
            highs.push_back(band.high);
        }
        if (const auto* sphere = std::get_if<ClipSphere>(&shape))
            spheres.emplace_back(sphere->center, sphere->radius);
    }
    shader.set("band_normals", normals);
    shader.set("band_lows", lows);
    shader.set("band_highs", highs);
    shader.set("clip_spheres", spheres);
}

void apply_isosurfaces(const Shader& shader, const Scene& scene) {
    std::vector<float> values;
    std::vector<glm::vec4> colors;
    for (const Isosurface& surface : scene.drawn_isosurfaces()) {
        values.push_back(surface.value);
        colors.push_back(surface.color);
    }
    shader.set("surface_values", values);
    shader.set("surface_colors", colors);
    shader.set("halvings", scene.refine ? 4 : 0);
}

/// Whether it would show that upload_volume() rounds each value to a fraction of the range.
bool needs_exact_values(const Scene& scene) {
    const Volume& volume = *scene.volume;
    const float rounding = volume.range().width() / 65535;
    if (volume.range().width() > 50 * volume.usual_range().width()) return true;
    if (scene.mode == Mode::mip || scene.mode == Mode::average)
        return glm::abs(scene.window.of(scene.mode).width()) < 500 * rounding;

    // A mask's surface may lie at the very value that all its voxels have.
    const auto is_a_level = [&](float value) {
        const float stored = (value - volume.rescale().intercept) / volume.rescale().slope;
        return glm::abs((stored - glm::round(stored)) * volume.rescale().slope) < rounding;
    };
    if (scene.mode == Mode::distance) return is_a_level(scene.threshold);
    if (std::ranges::any_of(scene.drawn_isosurfaces(), is_a_level, &Isosurface::value)) return true;
    if (scene.mode != Mode::composite) return false;
    const auto is_narrow = [&](Interval values) { return values.width() < 500 * rounding; };
    if (!scene.transfer_2d.widgets.empty())
        return std::ranges::any_of(scene.transfer_2d.widgets, is_narrow, &Widget::values);
    return transfer_search_steps(scene) > 0 ||
           is_narrow(table_domain(scene.transfer, volume.range(), usual_table_entries));
}

}  // namespace

void SceneUniforms::apply(const Shader& shader, const Scene& scene) {
    const Grid& grid = scene.grid();
    apply_textures(shader, scene);
    material_tables_.apply(shader, scene);
    skip_textures_.apply(shader, scene);
    apply_camera(shader, scene.camera, scene.aspect());
    apply_lighting(shader, scene);
    apply_clip_shapes(shader, scene.clip);
    apply_isosurfaces(shader, scene);

    shader.set("picture_size", glm::vec2(scene.size));
    shader.set("texture_to_world", grid.texture_to_world());
    shader.set("world_to_texture", grid.world_to_texture());
    shader.set("step_length", scene.step_length());
    shader.set("smallest_spacing", grid.smallest_spacing());
    shader.set("window", ends(scene.window.of(scene.mode)));
    shader.set("threshold", scene.threshold);
    shader.set("depth_range", ends(scene.depth_range()));
    shader.set("background", scene.background);
    shader.set("opaque_enough", nearly_opaque);
    shader.set("dark_enough", 1 - nearly_opaque);

    // The whole ray in one pass, unless RayCaster then says otherwise.
    shader.set("first_segment", 0);
    shader.set("end_segment", INT_MAX - 1000);
    if (shader.uses("end_segment") && !shader.uses("is_first_pass"))
        check_one_pass_is_enough(scene);
}

void SceneUniforms::apply_textures(const Shader& shader, const Scene& scene) {
    const Volume& volume = *scene.volume;
    if (shader.uses("volume")) {
        // Once exact it stays so, or dragging a slider would upload it again and again.
        const bool is_new = volume_source_.changed(scene.volume);
        if (is_new || (!is_exact_ && needs_exact_values(scene))) {
            is_exact_ = needs_exact_values(scene);
            volume_ = is_exact_ ? upload_values(volume) : upload_volume(volume);
        }
        shader.set("volume", volume_);
        shader.set("value_range", ends(is_exact_ ? Interval{0, 1} : volume.range()));
    }
    if (shader.uses("transfer_rows")) {
        if (rows_source_.changed(scene.transfer)) rows_ = upload_transfer_rows(scene.transfer);
        shader.set("transfer_rows", rows_);
        shader.set("transfer_row_count", static_cast<int>(scene.transfer.points.size()));
    }
    if (shader.uses("gradients")) {
        if (gradient_source_.changed(scene.volume)) gradients_ = upload_gradients(volume);
        shader.set("gradients", gradients_);
        shader.set("gradient_scale", gradient_scale(volume));
    }
    if (shader.uses("transfer")) {
        transfer_.update(scene.transfer, volume.range());
        shader.set("transfer", transfer_.texture());
        shader.set("transfer_domain", transfer_.domain());
    }
    if (shader.uses("gradient_opacity")) {
        gradient_opacity_.update(scene.gradient_opacity, {0, 2 * gradient_scale(volume)});
        shader.set("gradient_opacity", gradient_opacity_.texture());
        shader.set("gradient_opacity_domain", gradient_opacity_.domain());
    }
}

}  // namespace voxlab
