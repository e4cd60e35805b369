// Slices as DICOM and TIFF files, written without the libraries that read them.
#pragma once

#include <map>

#include "volume/volume.hpp"

namespace voxlab {

/// Text elements by tag, such as {0x00200032, "0\\0\\5"} for a position.
using DicomTags = std::map<std::uint32_t, std::string>;

/// A CT image of signed 16-bit pixels, with implicit types. `pixels` may hold several frames.
std::string dicom_bytes(glm::ivec2 size, const std::vector<std::int16_t>& pixels, DicomTags tags);

/// Just these elements, with implicit types.
std::string dicom_elements(DicomTags tags);

/// The position, orientation and pixel spacing of slice `z`.
DicomTags dicom_placement(const Grid& grid, int z);

/// One uncompressed page for each slice, as signed 16-bit pixels.
std::string tiff_bytes(const Volume& volume, const std::string& description);

std::vector<std::int16_t> slice_of(const Volume& volume, int z);

}  // namespace voxlab
