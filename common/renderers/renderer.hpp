// The one seam behind which every way of drawing a scene stands.
#pragma once

#include <functional>

#include "gl/frame.hpp"
#include "scene/features.hpp"

namespace voxlab {

/// A picture is refined step by step, and a Frame says which step is wanted: a draft, or a band of
/// rows in one of the picture's passes. A renderer may keep tables and textures between steps and
/// between pictures.
class Renderer {
public:
    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer() = default;

    /// Each throws for a scene that has any other.
    virtual Features features() const = 0;

    /// How often each row is to be drawn. Each pass gives a better picture than the one before, as
    /// more samples do, and replaces it.
    virtual int passes(const Scene& /*scene*/) const { return 1; }

    /// As Drawable's.
    virtual bool wants_draft() const { return false; }

    /// Does now, and on any thread, what of the first picture needs no OpenGL.
    virtual void prepare(const Scene& /*scene*/) {}

    /// One step, with a current 3.3 core context. The scene must have the frame's size.
    void draw(const Frame& frame, const Scene& scene);

    /// All the steps. `reached` is told what fraction of them is done.
    using Reached = std::function<void(float)>;
    Image render(
        const Scene& scene, const Reached& reached = [](float) {});

private:
    virtual void draw_step(const Frame& frame, const Scene& scene) = 0;
    virtual Image draw_all_steps(const Scene& scene, const Reached& reached);
};

/// One that works out its pixels itself. Its render() needs no OpenGL.
class RendererInMemory : public Renderer {
protected:
    /// About as many as it draws in a fraction of a second.
    explicit RendererInMemory(int pixels_per_step) : pixels_per_step_(pixels_per_step) {}

private:
    /// Just the rows that `step` wants.
    virtual Image draw_rows(const Frame& step, const Scene& scene) = 0;

    void draw_step(const Frame& frame, const Scene& scene) final;
    Image draw_all_steps(const Scene& scene, const Reached& reached) final;

    int pixels_per_step_;
};

}  // namespace voxlab
