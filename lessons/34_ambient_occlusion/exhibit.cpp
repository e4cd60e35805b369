// Lesson 34's figures: its stages, its two methods and three blurs side by side, and the hall.
#include <utility>

#include "app/exhibit.hpp"
#include "base/watch.hpp"
#include "main.cpp"
#include "props/hall.hpp"
#include "ui/title_bar.hpp"

class Exhibit : public AmbientOcclusion {
public:
    explicit Exhibit(const Input& input) : AmbientOcclusion(input) {
        Setting& subject = settings.add("subject", subject_, {"scan", "hall"}, "What to look at");
        subject.set = [this, scan_camera = scene.camera](glm::vec3 choice) {
            subject_ = static_cast<Subject>(choice.x);
            scene.camera = subject_ == Subject::hall ? hall::camera() : scan_camera;
        };
        settings.add("view", view_,
                     {"picture", "openness", "compare", "stages", "methods", "blurs"},
                     "What to show");
        settings.add("blur", smoothing_, {"none", "plain", "edge_aware"}, "How noise is removed");
        if (input.is_scene_file) return;
        view_ = View::compare;
        scene.background = ink::paper;
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        const std::vector<Pane> shown = panes();
        const Frame first = shown.size() == 1 ? frame : frame.pane(cell(0));
        fill_g_buffer(first);

        const Method own = method;
        Watch<Method> probed_by;
        for (int i = 0; const Pane& pane : shown) {
            method = pane.method;
            if (probed_by.changed(method)) send_probes(first);
            show(frame.pane(cell(i++)), scene_for(first).camera, smoothed(pane.smoothing),
                 pane.content);
        }
        method = own;
    }

    void annotate(const Overlay& overlay) override {
        for (int i = 0; const Pane& pane : panes()) {
            if (pane.title != nullptr) title_bar(overlay.pane(cell(i++)), pane.title);
        }
    }

    bool wants_draft() const override {
        return subject_ == Subject::scan && AmbientOcclusion::wants_draft();
    }

private:
    enum class Subject { scan, hall };
    enum class View { picture, openness, compare, stages, methods, blurs };
    enum class Smoothing { none, plain, edge_aware };
    enum class Content { depth, unoccluded, openness, occluded };

    struct Pane {
        const char* title;
        Content content;
        Method method;
        Smoothing smoothing;
    };

    const Texture& smoothed(Smoothing smoothing) {
        if (smoothing == Smoothing::none) return noisy.color();
        return blurred(smoothing == Smoothing::plain ? "lib/blur.frag"
                                                     : "34_ambient_occlusion/edge_aware.frag");
    }

    void show(const Frame& frame, const Camera& camera, const Texture& openness, Content content) {
        if (content == Content::occluded) return light(frame, openness);
        if (content == Content::unoccluded) {
            const float own = std::exchange(strength, 0);  // Any openness to the power 0 is 1.
            light(frame, openness);
            strength = own;
            return;
        }
        const glm::vec2 depths(-0.6f, subject_ == Subject::hall ? 2.6f : 0.4f);  // white, black
        frame.bind();
        const Shader& shader = shaders.use_screen("34_ambient_occlusion/show.frag");
        g_buffer.apply(shader);
        shader.set("openness", openness);
        shader.set("strength", strength);
        shader.set("depth_range", camera.distance() + surface_radius() * depths);
        shader.set("shows_depth", content == Content::depth);
        fill_frame();
    }

    void draw_surface(const Frame& frame) override {
        if (subject_ == Subject::scan) return AmbientOcclusion::draw_surface(frame);
        glEnable(GL_CULL_FACE);
        hall_.draw();
        glDisable(GL_CULL_FACE);
    }

    float surface_radius() const override {
        return subject_ == Subject::hall ? hall::half_width : AmbientOcclusion::surface_radius();
    }

    std::vector<Pane> panes() const {
        using enum Content;
        switch (view_) {
            case View::picture: return {{nullptr, occluded, method, smoothing_}};
            case View::openness: return {{nullptr, openness, method, smoothing_}};
            case View::compare:
                return {{"Without", unoccluded, method, Smoothing::none},
                        {"With ambient occlusion", occluded, method, smoothing_}};
            case View::stages:
                return {{"Depth", depth, method, Smoothing::none},
                        {"Probed", openness, method, Smoothing::none},
                        {"Blurred", openness, method, smoothing_},
                        {"Lit", occluded, method, smoothing_}};
            case View::methods:
                return {{"From depth alone", openness, Method::depth, smoothing_},
                        {"With normals", openness, Method::normals, smoothing_}};
            default:
                return {{"No blur", openness, method, Smoothing::none},
                        {"Plain", openness, method, Smoothing::plain},
                        {"Edge-aware", openness, method, Smoothing::edge_aware}};
        }
    }

    Rect cell(int index) const { return Rect{}.cell(index, std::ssize(panes())); }

    Mesh hall_ = mesh_of(hall::model());
    Subject subject_ = Subject::scan;
    View view_ = View::picture;
    Smoothing smoothing_ = Smoothing::edge_aware;
};

VOXLAB_EXHIBIT(Exhibit)
