// The numbers of one <DataArray> in VTK's XML files: as text, in base64 or raw; compressed or not.
#pragma once

#include <pugixml.hpp>
#include <string_view>

#include "volume/volume.hpp"

namespace voxlab {

/// `appended` is all that follows the underscore of the file's <AppendedData>.
Voxels read_xml_array(const pugi::xml_node& array, std::size_t count, std::string_view appended);

}  // namespace voxlab
