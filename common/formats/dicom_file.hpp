// The pictures of one DICOM file: where each lies, and what its pixels stand for.
#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "formats/dicom_elements.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// How a file's pixels are laid out.
struct DicomLayout {
    explicit DicomLayout(const DicomFile& file);

    glm::ivec3 size;  ///< Columns, rows and frames, as stored.
    int channels = 1;
    int bits = 0;  ///< Allocated to each number, of which `stored_bits` are used.
    int stored_bits = 0;
    bool is_signed = false;
    std::string type;  ///< Of what dicom_pixels() returns, as type_name() spells it.

    /// A Siemens mosaic has its slices side by side in one frame, this many along each edge.
    int mosaic_side = 1;
    int mosaic_slices = 0;

    /// The stored numbers from which to which mean "nothing was measured here".
    std::optional<glm::dvec2> padding;
};

/// One picture of a file, which may hold many.
struct DicomFrame {
    /// In rising order of how unlikely it is that the user came for it.
    enum class Role { scan, derived, localizer };

    Path file;
    int index = 0;       ///< Within the file.
    std::string series;  ///< Its unique identifier.
    std::string description;
    Role role = Role::scan;
    int instance = 0;
    glm::ivec2 size{0};
    int channels = 1;
    std::string type;
    std::optional<glm::dvec3> position;  ///< Of its first pixel's centre.
    bool anatomical = false;     ///< That is in the patient, and not just relative to other frames.
    glm::dmat2x3 directions{1};  ///< Along a row, and down a column.
    glm::dvec3 spacing{1};       ///< The third is only what the file claims.
    Rescale rescale;
    std::optional<glm::dvec2> padding;

    /// For MONOCHROME1, where the lowest value is the brightest: the sum of the lowest and the
    /// highest value that its pixels could have.
    std::optional<float> inverted_about;

    bool is_segmentation = false;  ///< Its slices with nothing in them may be left out.
    int segment = 0;               ///< In a one-bit segmentation, what its set pixels belong to.

    glm::dvec3 normal() const { return glm::normalize(glm::cross(directions[0], directions[1])); }
};

/// None for a file that is no image, such as a report or a DICOMDIR.
std::vector<DicomFrame> dicom_frames(const Path& path);

/// Of all the file's frames, with the channels of each pixel side by side.
Voxels dicom_pixels(const Path& path);

/// The numbers of one entry in the private header that Siemens's scanners write.
std::vector<double> siemens_entry(const DicomSet& set, std::string_view name);

}  // namespace voxlab
