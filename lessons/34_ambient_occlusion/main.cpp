// Lesson 34: guess from the G-buffer how much of its surroundings each pixel's surface can see.
#include "base/watch.hpp"
#include "deferred/blur.hpp"
#include "deferred/g_buffer.hpp"
#include "deferred/scan_surface.hpp"
#include "props/hall.hpp"
#include "ui/title_bar.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class AmbientOcclusion : public VolumeLesson {
public:
    explicit AmbientOcclusion(const Input& input)
        : VolumeLesson(input, {"threshold"}, {Mode::isosurface}) {
        Setting& subject = settings.add("subject", subject_, {"scan", "hall"}, "What to look at");
        subject.set = [this, scan_camera = scene.camera](glm::vec3 choice) {
            subject_ = static_cast<Subject>(choice.x);
            scene.camera = subject_ == Subject::hall ? hall::camera() : scan_camera;
        };
        settings.add("view", view_,
                     {"picture", "openness", "compare", "stages", "methods", "blurs"},
                     "What to show");
        settings.add("method", method_, {"depth", "normals"}, "What the probes are placed by");
        settings.add("radius", radius_, {0.01f, 0.4f, true},
                     "Their reach, in radii of the subject");
        settings.add("probes", probes_, {2, 64}, "How many each pixel sends out");
        settings.add("turn_probes", turn_probes_, "Give neighbouring pixels different probes");
        settings.add("range_check", range_check_, "Ignore what is far in front of a probe");
        settings.add("blur", smoothing_, {"none", "plain", "edge_aware"}, "How noise is removed");
        settings.add("strength", strength_, {0.5f, 4}, "The power to which openness is raised");
        if (input.is_scene_file) return;
        view_ = View::compare;
        scene.background = ink::paper;
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        const std::vector<Pane> shown = panes();
        const Frame first = shown.size() == 1 ? frame : frame.pane(cell(0));
        const Camera camera = scene_for(first).camera;
        g_buffer_.fill(shaders, first, camera, [&] { draw_subject(frame.coarse); });

        Watch<Method> method;
        for (int i = 0; const Pane& pane : shown) {
            if (method.changed(pane.method)) send_probes(first, camera, pane.method);
            const Texture& openness = smoothed(pane.smoothing);
            show(frame.pane(cell(i++)), camera, openness, pane.content);
        }
    }

    void annotate(const Overlay& overlay) override {
        for (int i = 0; const Pane& pane : panes()) {
            if (pane.title != nullptr) title_bar(overlay.pane(cell(i++)), pane.title);
        }
    }

    /// A pixel's probes land in other rows, so the whole G-buffer is needed at once.
    bool draws_in_bands() const override { return false; }

    bool wants_draft() const override {
        return subject_ == Subject::scan &&
               (is_software_driver() || !fine_.is_ready(scene.threshold));
    }

private:
    enum class Subject { scan, hall };
    enum class View { picture, openness, compare, stages, methods, blurs };
    enum class Method { depth, normals };
    enum class Smoothing { none, plain, edge_aware };
    enum class Content { depth, unoccluded, openness, occluded };

    struct Pane {
        const char* title;
        Content content;
        Method method;
        Smoothing smoothing;
    };

    void send_probes(const Frame& frame, const Camera& camera, Method method) {
        noisy_.frame(frame.size).clear(glm::vec4(1));
        const Shader& shader =
            shaders.use_screen("34_ambient_occlusion/occlusion.frag",
                               {method == Method::normals ? "USE_NORMALS" : "DEPTH_ALONE"});
        g_buffer_.apply(shader);
        set_camera(shader, camera, frame);
        shader.set("radius", radius_ * subject_radius());
        shader.set("probe_count", probes_);
        shader.set("turn_probes", turn_probes_);
        shader.set("range_check", range_check_);
        fill_frame();
    }

    const Texture& smoothed(Smoothing smoothing) {
        if (smoothing == Smoothing::none) return noisy_.color();
        const Shader& shader = shaders.use_screen(smoothing == Smoothing::plain
                                                      ? "lib/blur.frag"
                                                      : "34_ambient_occlusion/edge_aware.frag");
        g_buffer_.apply(shader);
        shader.set("radius", radius_ * subject_radius());
        return blur_.apply(shader, noisy_.color(), 2);  // Just enough for a pattern 4 pixels wide.
    }

    void show(const Frame& frame, const Camera& camera, const Texture& openness, Content content) {
        const glm::vec2 depths(-0.6f, subject_ == Subject::hall ? 2.6f : 0.4f);  // white, black
        frame.bind();
        const Shader& shader = shaders.use_screen("34_ambient_occlusion/show.frag");
        g_buffer_.apply(shader);
        shader.set("openness", openness);
        shader.set("strength", strength_);
        shader.set("depth_range", camera.distance() + subject_radius() * depths);
        shader.set("content", static_cast<int>(content));
        fill_frame();
    }

    void draw_subject(bool coarse) {
        if (subject_ == Subject::scan) {
            (coarse ? rough_ : fine_).draw(scene.threshold, Isosurface{}.color);
        } else {
            glEnable(GL_CULL_FACE);
            hall_.draw();
            glDisable(GL_CULL_FACE);
        }
    }

    float subject_radius() const {
        return subject_ == Subject::hall ? hall::half_width : scene.grid().radius();
    }

    std::vector<Pane> panes() const {
        using enum Content;
        switch (view_) {
            case View::picture: return {{nullptr, occluded, method_, smoothing_}};
            case View::openness: return {{nullptr, openness, method_, smoothing_}};
            case View::compare:
                return {{"Without", unoccluded, method_, Smoothing::none},
                        {"With ambient occlusion", occluded, method_, smoothing_}};
            case View::stages:
                return {{"Depth", depth, method_, Smoothing::none},
                        {"Probed", openness, method_, Smoothing::none},
                        {"Blurred", openness, method_, smoothing_},
                        {"Lit", occluded, method_, smoothing_}};
            case View::methods:
                return {{"From depth alone", openness, Method::depth, smoothing_},
                        {"With normals", openness, Method::normals, smoothing_}};
            default:
                return {{"No blur", openness, method_, Smoothing::none},
                        {"Plain", openness, method_, Smoothing::plain},
                        {"Edge-aware", openness, method_, Smoothing::edge_aware}};
        }
    }

    Rect cell(int index) const { return Rect{}.cell(index, std::ssize(panes())); }

    Mesh hall_ = mesh_of(hall::model());
    ScanSurface fine_{*scene.volume, 256};
    ScanSurface rough_{*scene.volume, 48};  // Triangles cost the same in a smaller frame.
    GBuffer g_buffer_;
    Framebuffer noisy_{{GL_R32F}};
    Blur blur_{GL_R32F};
    Subject subject_ = Subject::scan;
    View view_ = View::picture;
    Method method_ = Method::normals;
    Smoothing smoothing_ = Smoothing::edge_aware;
    float radius_ = 0.14f;
    float strength_ = 2.5f;
    int probes_ = 16;
    bool turn_probes_ = true;
    bool range_check_ = true;
};

int main(int argc, char** argv) {
    return run_lesson<AmbientOcclusion>(argc, argv,
                                        {"Ambient occlusion", Pipeline::core, {960, 540}});
}
