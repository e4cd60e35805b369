// Lesson 19's figures: all four quantities, what each storage loses, and culling left off.
#include <fmt/core.h>

#include <array>

#include "app/exhibit.hpp"
#include "gl/framebuffer.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

namespace {

/// Paints how far each stored entry point is from the true one: white is half a voxel. Returns the
/// mean, in voxels.
float draw_entry_errors(const Frame& frame, const Scene& scene, GLuint entry_framebuffer) {
    const Raster<glm::vec4> stored = Frame{entry_framebuffer, frame.size}.read_with_alpha();
    const glm::mat4 to_texture = scene.grid().world_to_texture();
    Image picture(frame.size, scene.background);
    float sum = 0, count = 0;
    for (int y = 0; y < frame.size.y; ++y) {
        for (int x = 0; x < frame.size.x; ++x) {
            if (stored.at(x, y).a == 0) continue;
            const Ray ray =
                scene.camera.ray_through(pixel_center({x, y}, frame.size), frame.aspect())
                    .transformed(to_texture);
            const glm::vec3 exact = ray.at(span_in_box(ray, glm::vec3(0), glm::vec3(1)).enter);
            const glm::vec3 off = glm::vec3(stored.at(x, y)) - exact;
            const float voxels = glm::length(off * glm::vec3(scene.grid().size));
            picture.at(x, y) = glm::vec3(2 * voxels);
            sum += voxels;
            count += 1;
        }
    }
    draw_image(frame, picture);
    return sum / glm::max(count, 1.0f);
}

}  // namespace

class Exhibit : public DirectionTextures {
public:
    explicit Exhibit(const Input& input)
        : DirectionTextures(input), labelled_(!input.is_scene_file) {
        settings.add("view", view_, {"entry", "exit", "direction", "length", "all", "error"},
                     "What to show");
        settings.add("storage", storage_, {"bytes", "halves", "floats"}, "What the textures hold")
            .shown_when([this] { return view_ != View::error; });
        settings.add("culling", culling_, "Off: the mistake of never enabling it");
        if (input.is_scene_file) return;
        view_ = View::all;
        scene.background = ink::paper;
        // From above a corner and from close by, three faces show and the rays fan out.
        scene.camera = zoomed(turned(framing_camera(scene.grid(), 1, 50), {35, 25}), 0.9f);
    }

    void draw(const Frame& frame) override {
        const GLenum storage = storages[static_cast<int>(storage_)];
        if (view_ == View::error) {
            for (int i = 0; i < 3; ++i) show_error(frame.pane(Rect{}.cell(i, 3)), i);
        } else if (view_ == View::all) {
            draw_passes(frame.pane(Rect{}.cell(0, 4)), storage);
            for (int i = 0; i < 4; ++i) {
                show(frame.pane(Rect{}.cell(i, 4)), static_cast<Quantity>(i));
            }
        } else {
            draw_passes(frame, storage);
            show(frame, static_cast<Quantity>(view_));
        }
    }

    void annotate(const Overlay& overlay) override {
        constexpr const char* titles[] = {"Entry", "Exit", "Direction", "Length"};
        constexpr const char* storage_names[] = {"GL_RGBA8", "GL_RGBA16F", "GL_RGBA32F"};
        if (view_ == View::error) {
            for (int i = 0; i < 3; ++i) {
                const Overlay pane = overlay.pane(Rect{}.cell(i, 3));
                pane.title(storage_names[i]);
                pane.caption(fmt::format("mean error {:.2f} voxels", mean_errors_.at(i)));
            }
        } else if (view_ == View::all) {
            for (int i = 0; i < 4; ++i) overlay.pane(Rect{}.cell(i, 4)).title(titles[i]);
        } else if (labelled_) {
            overlay.title(titles[static_cast<int>(view_)]);
        }
    }

    bool draws_in_bands() const override { return false; }

private:
    enum class View { entry, exit, direction, length, all, error };  // It starts as Quantity does.
    enum class Storage { bytes, halves, floats };
    static constexpr GLenum storages[] = {GL_RGBA8, GL_RGBA16F, GL_RGBA32F};

    void draw_faces(const Target& target, GLenum left_out) const override {
        if (!culling_) glDisable(GL_CULL_FACE);
        DirectionTextures::draw_faces(target, left_out);
    }

    void show_error(const Frame& frame, int storage) {
        draw_passes(frame, storages[storage]);
        mean_errors_.at(storage) =
            draw_entry_errors(frame, scene_for(frame), entry_points.framebuffer.id());
    }

    std::array<float, 3> mean_errors_{};
    View view_ = View::entry;
    Storage storage_ = Storage::floats;
    bool culling_ = true;
    bool labelled_;
};

VOXLAB_EXHIBIT(Exhibit)
