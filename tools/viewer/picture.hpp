// The picture of the volume: by one technique, or by two with a wipe or their difference.
#pragma once

#include <list>

#include "app/pointer.hpp"
#include "base/watch.hpp"
#include "drawing.hpp"
#include "view_options.hpp"

namespace voxlab {

class Picture {
public:
    Picture(Techniques& techniques, ViewOptions& view) : techniques_(techniques), view_(view) {}

    /// Takes note of the scene, which must have the size of the picture on screen.
    void show(Scene scene);

    /// As Stage's.
    void work(bool button_held);
    bool has_work(bool button_held);
    void finish();

    void copy_to(const Frame& frame);
    void annotate(const Overlay& overlay);

    /// Takes the wipe, and returns whether it has.
    bool on_pointer(const Pointer& pointer);

    /// The scene as it is drawn. Two techniques are compared only on what both can do.
    const Scene& drawn() const { return drawn_; }

    /// "cpu: drawn in 12 ms".
    std::string status();

private:
    void compare();
    void label_comparison(const Overlay& overlay);

    Techniques& techniques_;
    ViewOptions& view_;
    Scene drawn_;
    std::vector<std::string> left_out_;
    Watch<std::vector<Technique>> drawn_by_;
    std::list<Drawing> drawings_;  ///< One, or two.
    bool holds_wipe_ = false;

    Watch<int, int, float> compared_;
    Image difference_;
    std::string error_;
};

}  // namespace voxlab
