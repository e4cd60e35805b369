// TIFF has no tag for a third dimension. ImageJ, OME and Python's tifffile each say what they know
// in the first page's description.
#pragma once

#include "formats/image_pages.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// The pages of one file that are one volume's slices.
struct PageStack {
    std::vector<int> pages;
    std::string kind = "volumes";  ///< What it is one of.
    glm::dvec3 spacing{1};

    /// From stored numbers to values: a straight line, and then perhaps a curve.
    Rescale rescale;
    std::function<double(double)> curve;
};

/// A file that is `alone` must have all the pages that it describes. One in a folder may describe
/// the whole folder.
std::vector<PageStack> stacks_in_file(const std::vector<Page>& pages, bool alone);

/// How many pages a description says that there are; 1 if it does not say.
std::int64_t pages_described(const Page& first);

}  // namespace voxlab
