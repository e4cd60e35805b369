// Lesson 11's figures: four planes in space and flat, a missing half texel, and a smaller GPU.
#include <fmt/core.h>

#include <algorithm>

#include "app/exhibit.hpp"
#include "base/error.hpp"
#include "base/watch.hpp"
#include "gpu/volume_texture.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"
#include "scene/views.hpp"
#include "volume/resample.hpp"

class Exhibit : public CrossSections {
public:
    explicit Exhibit(const Input& input)
        : CrossSections(input), view_(input.is_scene_file ? View::space : View::all) {
        settings.add("view", view_, {"x", "y", "z", "tilted", "space", "all"}, "What to show");
        settings.add("planes", planes_, {"orthogonal", "tilted", "both"}, "Those shown in space");
        settings.add("hide_black", hide_black_,
                     "In space, see through what the window makes black");
        settings.add("forget_half", forget_half_, "The mistake of reading slice k at k / n");
        settings.add("side_limit", side_limit_, {4, 512, true, Interval{4, 65536}},
                     "Act as a smaller GPU would");
        fmt::print("GL_MAX_3D_TEXTURE_SIZE is {}\n", gl_integer(GL_MAX_3D_TEXTURE_SIZE));
        if (!input.is_scene_file) set_first_view();
    }

    void draw(const Frame& frame) override {
        const glm::ivec3 size = glm::min(scene.volume->size(), side_limit_);
        if (wanted_size_.changed(size)) {
            size == scene.volume->size() ? upload(*scene.volume)
                                         : upload(reduced(*scene.volume, size));
        }
        frame.clear(scene.background);
        if (view_ == View::all) {
            draw_in_space(frame.pane(space_pane));
            for (int plane = 0; plane < 4; ++plane) draw_flat(frame.pane(flat_pane(plane)), plane);
        } else {
            view_ == View::space ? draw_in_space(frame) : draw_flat(frame, static_cast<int>(view_));
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ != View::all) return;
        for (int plane = 0; plane < 4; ++plane) {
            const std::string name =
                plane < 3 ? fmt::format("{} = {}", "xyz"[plane], voxel[plane]) : "tilted";
            overlay.pane(flat_pane(plane)).text({0.5f, 0.98f}, name, colors[plane], anchor::top);
        }
        // The memory is counted as upload_volume() would store the texels.
        overlay.pane(space_pane)
            .caption(fmt::format("{} × {} × {} texels, {:.3g} MB", size_.x, size_.y, size_.z,
                                 4.0 * size_.x * size_.y * size_.z / 1e6));
    }

    bool draws_in_bands() const override { return false; }

private:
    enum class View { x, y, z, tilted, space, all };
    enum class Planes { orthogonal, tilted, both };
    static constexpr glm::vec4 colors[] = {ink::pink, ink::green, ink::blue, ink::orange};

    /// The planes in space are on the left, and each is shown flat on the right.
    static constexpr Rect space_pane{{0, 0}, {0.48f, 1}};
    static Rect flat_pane(int plane) { return Rect{{0.48f, 0}, {1, 1}}.cell(plane, 2, 2); }

    void set_first_view() {
        scene.background = ink::paper;
        // The suggested window is for the brightest things. A section should show soft ones too.
        const Interval suggested = scene.window.of(scene.mode);
        scene.window.chosen = {suggested.low, suggested.at(0.7f)};
        scene.camera = zoomed(turned(framing_camera(scene.grid(), 1), {35, 22}), 0.95f);
    }

    void upload(const Volume& volume) {
        const std::optional<Volume> smaller = reduced_to_fit(volume);
        size_ = size_on_gpu(volume);
        if (smaller) {
            notice(fmt::format("the volume is reduced to {}x{}x{}, as GL_MAX_3D_TEXTURE_SIZE is {}",
                               size_.x, size_.y, size_.z, gl_integer(GL_MAX_3D_TEXTURE_SIZE)));
        }
        texture = make_3d_texture(smaller ? *smaller : volume, scene.volume->range());
        check_gl("filling a texture");
    }

    glm::vec3 voxel_center() const override {
        return forget_half_ ? glm::vec3(voxel) / glm::vec3(scene.grid().size)
                            : CrossSections::voxel_center();
    }

    /// Planes 0 to 2 lie across the volume's axes, and plane 3 is the free one.
    glm::vec3 normal_of(int plane) const {
        if (plane == 3) return tilted_normal();
        const glm::mat3& axes = scene.grid().axes;
        return glm::normalize(glm::cross(axes[(plane + 1) % 3], axes[(plane + 2) % 3]));
    }

    /// Looks squarely at the middle of the volume along `normal`, from the front if it can.
    Camera facing(glm::vec3 normal) const {
        const Grid& grid = scene.grid();
        const glm::vec3 front = direction_to(grid, ViewSide::front);
        if (glm::dot(normal, front + glm::vec3(0.5f, 0, 0.3f)) < 0) normal = -normal;
        const glm::vec3 extent = grid.extent();
        return {.eye = grid.center() + 2 * grid.radius() * normal,
                .target = grid.center(),
                .up = glm::abs(normal.z) > 0.7f ? front : glm::vec3(0, 0, 1),
                .height = 1.3f * std::max({extent.x, extent.y, extent.z})};
    }

    void draw_plane(const Frame& frame, const Camera& camera, int plane, bool in_space) {
        const Shader& shader = use_shader(camera.world_to_clip(frame.aspect()));
        shader.set("rim_color", glm::vec3(colors[plane]));
        shader.set("tint", in_space ? 0.6f : 0.0f);
        shader.set("hide_black", in_space && hide_black_);
        frame.bind();
        square_through(scene.grid(), voxel_center(), normal_of(plane)).draw();
    }

    void draw_flat(const Frame& frame, int plane) {
        const float zoom = plane < 3 ? 1 : 0.85f;  // A slanting cut can be longer than any side.
        const Camera camera = zoomed(facing(normal_of(plane)), zoom);
        draw_plane(frame, fitted_to_pane(camera, frame.aspect()), plane, false);
    }

    void draw_in_space(const Frame& frame) {
        glEnable(GL_DEPTH_TEST);  // The planes pass through each other, so no order would do.
        const int first = planes_ == Planes::tilted ? 3 : 0;
        const int last = planes_ == Planes::orthogonal ? 2 : 3;
        for (int plane = first; plane <= last; ++plane) {
            draw_plane(frame, scene_for(frame).camera, plane, true);
        }
        glDisable(GL_DEPTH_TEST);
    }

    Watch<glm::ivec3> wanted_size_;
    glm::ivec3 size_{0};  ///< The texture's.
    View view_;
    Planes planes_ = Planes::both;
    bool hide_black_ = true;
    bool forget_half_ = false;
    int side_limit_ = 65536;
};

VOXLAB_EXHIBIT(Exhibit)
