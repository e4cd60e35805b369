// One reader for each format of docs/formats.md, each in a file of its own. read_volume() chooses
// among them. Their errors give the cause; it adds the file's name.
#pragma once

#include "base/files.hpp"
#include "formats/read_options.hpp"
#include "volume/volume.hpp"

namespace voxlab {

Volume read_nrrd(const Path& path, const ReadOptions& options);
Volume read_metaimage(const Path& path, const ReadOptions& options);
Volume read_nifti(const Path& path, const ReadOptions& options);
Volume read_vtk(const Path& path, const ReadOptions& options);
Volume read_avs_field(const Path& path, const ReadOptions& options);
Volume read_text_dat(const Path& path, const ReadOptions& options);
Volume read_raw(const Path& path, const ReadOptions& options);
Volume read_vtk_xml(const Path& path, const ReadOptions& options);
Volume read_numpy(const Path& path, const ReadOptions& options);
Volume read_mrc(const Path& path, const ReadOptions& options);
Volume read_freesurfer(const Path& path, const ReadOptions& options);

/// The one volume among `files`; or, if one of them is `named`, the one that it is part of.
Volume read_dicom(const std::vector<Path>& files, const std::optional<Path>& named,
                  const ReadOptions& options);

/// Pictures, in any order. Their names and their headers say which are slices of one volume.
Volume read_image_stack(const std::vector<Path>& files, const ReadOptions& options);

// Whether a file that starts with these bytes (unzipped) is of that format.
bool is_nifti(const std::string& first_bytes);
bool is_mrc(const std::string& first_bytes);
bool is_picture(const std::string& first_bytes);
bool is_dicom(const std::string& first_bytes);

/// Unlike is_dicom(), this is sure.
bool has_dicom_mark(const std::string& first_bytes);

/// What --raw would have to say of a file named as `head_256x256x113_uint16.raw` is, if it is.
std::optional<std::string> raw_layout_in_name(const Path& path);

}  // namespace voxlab
