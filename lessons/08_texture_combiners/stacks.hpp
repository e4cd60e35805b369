// What the texture units read: a stack of lesson 07's colours, and a stack of normals.
#pragma once

#include "base/watch.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
#include "transfer/palette.hpp"

/// A direction as a colour. GL_DOT3_RGB turns it back.
inline glm::vec4 packed(glm::vec3 direction) {
    return {direction / 2.0f + 0.5f, 1};
}

/// `grid` with `factor` times as many slices across `axis`, in the same box.
voxlab::Grid resliced(const voxlab::Grid& grid, int axis, float factor);

class LitStacks {
public:
    explicit LitStacks(const std::shared_ptr<const voxlab::Volume>& volume);
    LitStacks(const LitStacks&) = delete;  // Its colour stacks point back at it.
    LitStacks& operator=(const LitStacks&) = delete;

    /// Chooses the colours, for slices that each stand for `thickness` smallest spacings.
    void classify(const voxlab::TransferFunction& transfer, float thickness);

    voxlab::Grid grid(const voxlab::Frame& frame) const { return colors_.grid(frame); }
    const voxlab::TextureStack& colors(int axis, const voxlab::Frame& frame) {
        return colors_.across(axis, frame);
    }
    const voxlab::TextureStack& normals(int axis, const voxlab::Frame& frame) {
        return normals_.across(axis, frame);
    }

private:
    voxlab::Texture color_slice(const voxlab::Volume& volume, int axis, int index) const;

    voxlab::Interval range_;
    voxlab::Palette palette_;
    voxlab::Watch<voxlab::Palette> classified_with_;
    voxlab::TextureStacks colors_, normals_;
};
