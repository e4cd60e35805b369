// A lesson that sees its volume as one opaque surface, and works on the whole picture of that.
#pragma once

#include "scan_surface.hpp"
#include "volume_app/volume_lesson.hpp"

namespace voxlab {

class SurfaceLesson : public VolumeLesson {
public:
    /// A pixel's probes land in other rows, so the whole G-buffer is needed at once.
    bool draws_in_bands() const override { return false; }

    bool wants_draft() const override {
        return is_software_driver() || !fine_.is_ready(scene.threshold);
    }

protected:
    explicit SurfaceLesson(const Input& input)
        : VolumeLesson(input, {"threshold"}, {Mode::isosurface}) {}

    /// Draws the surface's triangles, with a shader in use that starts with lib/surface.vert.
    virtual void draw_surface(const Frame& frame) {
        (frame.coarse ? rough_ : fine_).draw(scene.threshold, Isosurface{}.color);
    }

    /// Of a ball that holds it.
    virtual float surface_radius() const { return scene.grid().radius(); }

private:
    ScanSurface fine_{*scene.volume, 256};
    ScanSurface rough_{*scene.volume, 48};  // Triangles cost the same in a smaller frame.
};

}  // namespace voxlab
