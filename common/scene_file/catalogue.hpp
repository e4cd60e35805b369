// Real scans by name: what datasets/catalogue.json knows of them, and where they are kept once
// `voxlab data get` has fetched them. VOXLAB_CATALOGUE may name another catalogue.
#pragma once

#include <optional>

#include "base/files.hpp"
#include "formats/read_options.hpp"
#include "volume/volume.hpp"

namespace voxlab {

struct CatalogueEntry {
    std::string name;
    std::string description;
    std::string credit;
    std::string terms;
    std::string url;      ///< Either this,
    std::string package;  ///< or a Debian package,
    std::vector<std::string>
        inside;  ///< with the path of the file in it, and in any tar file there.
    std::string sha512;
    std::string raw;  ///< As for --raw, if the file is bare voxels.

    /// Where its i, j and k point to, if the file does not say, or says it unhelpfully.
    std::optional<glm::mat3> axes;
    bool anatomical = false;

    std::string scene;  ///< JSON: the keys of a scene that shows it well.

    Path file() const;                            ///< In the user's cache.
    Volume load(ReadOptions options = {}) const;  ///< Only their `progress` counts.
};

std::vector<CatalogueEntry> read_catalogue();
std::optional<CatalogueEntry> find_in_catalogue(const std::string& name);

}  // namespace voxlab
