// Lesson 35's figures: its stages, bloom beside glow, and neon that shines through a tower.
#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

/// Only the triangles that are marked to glow.
Model marked_part(const Model& whole) {
    Model part;
    for (std::size_t i = 0; i < whole.paints.size(); ++i) {
        if (whole.paints[i - i % 3].a == 0) continue;
        part.positions.push_back(whole.positions[i]);
        part.normals.push_back(whole.normals[i]);
        part.paints.push_back(whole.paints[i]);
    }
    return part;
}

class Exhibit : public BloomAndGlow {
public:
    Exhibit() {
        const Settings own = std::exchange(settings, {});
        settings.add("view", view_, {"scene", "selected", "halo", "picture", "stages", "compare"},
                     "What to show");
        for (Setting setting : own) {
            if (setting.name == "effect") setting.shown = [this] { return view_ != View::compare; };
            settings.add(setting);
        }
        settings.add("neon_alone", neon_alone_, "The mistake of drawing what glows by itself");
    }

    void draw(const Frame& frame) override {
        if (view_ == View::compare) {
            draw_city(frame.pane(Rect{}.cell(0, 2)));
            for (int i = 0; i < 2; ++i) {
                show(frame.pane(Rect{}.cell(i, 2)), make_halo(static_cast<Effect>(i)),
                     View::picture);
            }
        } else if (view_ == View::stages) {
            draw_city(frame.pane(Rect{}.cell(0, 2, 2)));
            const Halo halo = make_halo(effect);
            for (int i = 0; i < 4; ++i)
                show(frame.pane(Rect{}.cell(i, 2, 2)), halo, static_cast<View>(i));
        } else {
            draw_city(frame);
            show(frame, make_halo(effect), view_);
        }
    }

    void annotate(const Overlay& overlay) override {
        constexpr const char* titles[] = {"1. Scene", "2. Selected", "3. Blurred", "4. Added"};
        if (view_ == View::stages) {
            for (int i = 0; i < 4; ++i) overlay.pane(Rect{}.cell(i, 2, 2)).caption(titles[i]);
        } else if (view_ == View::compare) {
            overlay.pane(Rect{}.cell(0, 2)).title("Bloom");
            overlay.pane(Rect{}.cell(1, 2)).title("Glow");
        }
    }

private:
    enum class View { scene, selected, halo, picture, stages, compare };

    void draw_city(const Frame& frame) {
        const Camera own = std::exchange(camera, fitted_to_pane(camera, frame.aspect()));
        draw_mesh(city, scene.frame(frame.size));
        if (neon_alone_) {
            if (!tubes_) tubes_ = mesh_of(marked_part(skyline::model()));
            draw_mesh(*tubes_, neon_.frame(frame.size));
        }
        camera = own;
    }

    Halo make_halo(Effect wanted) {
        if (!neon_alone_ || wanted == Effect::bloom) {
            select_light(scene.color(), wanted);
            return blur_selected();
        }
        select_light(neon_.color(), Effect::glow);
        if (wanted == Effect::both) {
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE);
            select_light(scene.color(), Effect::bloom);
            glDisable(GL_BLEND);
        }
        return blur_selected();
    }

    void show(const Frame& frame, const Halo& halo, View stage) {
        if (stage == View::picture) return add_halo(frame, scene.color(), halo);
        if (stage == View::halo) {
            black_.frame(scene.frame().size).clear(glm::vec4(0));
            return add_halo(frame, black_.color(), halo);
        }
        frame.bind();
        const Shader& shader = shaders.use_screen("35_bloom_and_glow/show.frag");
        shader.set("scene", scene.color());
        shader.set("selected", selected.color());
        shader.set("shrink", shrink);
        shader.set("shows_selected", stage == View::selected);
        fill_frame();
    }

    std::optional<Mesh> tubes_;
    Framebuffer neon_{{GL_RGBA16F}, Framebuffer::Depth::with_stencil};
    Framebuffer black_{{GL_RGBA8}};
    View view_ = View::picture;
    bool neon_alone_ = false;
};

VOXLAB_EXHIBIT(Exhibit)
