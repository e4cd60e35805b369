// Lesson 25's figures: rays that ignore the depth, and the peeled layers. It also lets the mouse
// drag the needle.
#include "app/exhibit.hpp"

#include <fmt/core.h>

#include "main.cpp"

class Exhibit : public MixedGeometry {
public:
    explicit Exhibit(const Input& input) : MixedGeometry(input) {
        has_skin = has_instrument = !input.is_scene_file;
        if (has_skin) clear_soft_tissue();
        settings.add("stop_at_depth", stop_at_depth_, "Off: the volume is laid over the meshes");
        settings.add("view", view_, {"picture", "depth", "layers"},
                     "The picture; with the depth ignored and heeded; or the first peeled layers");
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        if (view_ == View::picture) cast_rays(frame, stop_at_depth_);
        if (view_ == View::layers) show_layers(frame);
        if (view_ == View::depth) {
            cast_rays(pane(frame, 0, 2), false);
            cast_rays(pane(frame, 1, 2), true);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::depth) {
            overlay.pane(Rect{}.cell(0, 2)).title("Rays ignore the depth");
            overlay.pane(Rect{}.cell(1, 2)).title("Rays stop at it");
        }
        for (int i = 0; view_ == View::layers && i < layers_shown; ++i) {
            overlay.pane(Rect{}.cell(i, layers_shown)).title(fmt::format("Layer {}", i + 1));
        }
    }

    /// Slides the instrument parallel to the screen, with its handle under the mouse.
    bool on_pointer(const Pointer& pointer) override {
        if (!has_instrument || view_ != View::picture) return false;
        const Ray ray = scene.camera.ray_through(pointer.point, pointer.aspect);
        const glm::vec3 grip = instrument.grip(), forward = scene.camera.forward();
        const float t = glm::dot(grip - ray.origin, forward) / glm::dot(ray.direction, forward);
        const glm::vec3 from_grip = ray.at(t) - grip;
        if (pointer.action == Pointer::Action::drag) {
            instrument.tip += from_grip - held_at_;
            return true;
        }
        held_at_ = from_grip;
        return pointer.action == Pointer::Action::press && t > 0 &&
               glm::length(from_grip) < 0.1f * instrument.length;
    }

    bool wants_draft() const override { return has_skin || !scene.meshes.empty(); }

private:
    enum class View { picture, depth, layers };
    static constexpr int layers_shown = 3;

    /// The skin stands for the soft parts, so the volume is left with the denser ones.
    void clear_soft_tissue() {
        const Histogram histogram = make_histogram(*scene.volume, 4096);
        const float soft = histogram.percentile(0.6f, {skin.isovalue, histogram.range.high});
        for (TransferFunction::Point& point : scene.transfer.points) {
            if (point.value < soft) point.result.a = 0;
        }
    }

    /// Panes of exactly one size, so that they share one set of layers.
    static Frame pane(const Frame& frame, int index, int count) {
        Frame part = frame.pane(Rect{}.cell(index, count));
        part.size.x = glm::max(frame.size.x / count, 1);
        return part;
    }

    void cast_rays(const Frame& frame, bool stop_at_depth) {
        if (stop_at_depth) return MixedGeometry::draw(frame);
        caster.draw(frame, with_meshes(scene_for(frame)), "25_mixed_geometry/depth_ignored.frag",
                    [](const Shader& shader) { shader.set("stop_at_depth", false); });
    }

    void show_layers(const Frame& frame) {
        const Scene shown = with_meshes(scene_for(pane(frame, 0, layers_shown)));
        layers_.update(shaders, caster.uniforms(), shown, frame.coarse);
        const Shader& shader = shaders.use_screen("25_mixed_geometry/layer.frag");
        for (int i = 0; i < glm::min(layers_.count(), layers_shown); ++i) {
            pane(frame, i, layers_shown).bind();
            shader.set("colors", layers_.colors(i));
            fill_frame();
        }
    }

    MeshLayers layers_;
    View view_ = View::picture;
    bool stop_at_depth_ = true;
    glm::vec3 held_at_{0};
};

VOXLAB_EXHIBIT(Exhibit)
