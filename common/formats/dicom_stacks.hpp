// From a heap of DICOM files to stacks of slices: which belong together, and which is wanted.
#pragma once

#include "formats/dicom_file.hpp"
#include "formats/read_options.hpp"

namespace voxlab {

/// By rising height along the normal.
using DicomStack = std::vector<DicomFrame>;

struct ChosenStack {
    DicomStack frames;
    int channel = 0;
};

/// The one real volume among `files`, or the one that is picked. If a file is `named`, then the
/// one that it belongs to. What is passed over is named in a notice.
ChosenStack choose_stack(const std::vector<Path>& files, const std::optional<Path>& named,
                         const ReadOptions& options);

inline double height_of(const DicomFrame& frame) {
    return frame.position ? glm::dot(*frame.position, frame.normal()) : 0;
}

}  // namespace voxlab
