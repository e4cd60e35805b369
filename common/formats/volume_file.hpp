// Volumes on disk, in the formats of docs/formats.md. Errors name the file.
#pragma once

#include "base/files.hpp"
#include "formats/read_options.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// `path` is a file, or a folder or an archive of slices. The format is known by the content.
Volume read_volume(const Path& path, const ReadOptions& options = {});

/// The format follows the name: .nrrd, .mha, .nii, .nii.gz, .vtk or .dat. What it cannot hold of
/// the volume's placement is named in a notice.
void write_volume(const Volume& volume, const Path& path);

/// The three coordinates of a grid's origin as its file has them, with `between` between them.
std::string origin_text(const Grid& grid, const char* between);

/// Throws a UsageError unless write_volume() knows the name's ending.
void check_volume_name(const Path& path);

}  // namespace voxlab
