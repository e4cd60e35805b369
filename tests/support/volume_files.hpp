// Volume files that a test writes out byte by byte.
#pragma once

#include "formats/volume_file.hpp"
#include "support/catch.hpp"

namespace voxlab {

struct Files : TemporaryFolder {
    Volume read(const std::string& name, const std::string& bytes,
                const ReadOptions& options = {}) const {
        write_file(*this / name, bytes);
        return read_volume(*this / name, options);
    }
    std::string refusal(const std::string& name, const std::string& bytes,
                        const ReadOptions& options = {}) const {
        return error_of([&] { read(name, bytes, options); });
    }
};

inline std::vector<float> values_of(const Volume& volume) {
    return for_all_voxels<float>(volume.grid(), [&](glm::ivec3 voxel) { return volume.at(voxel); });
}

/// The bytes of some numbers, as a little-endian machine holds them.
template <class... Numbers>
std::string bytes_of(Numbers... numbers) {
    return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
}

}  // namespace voxlab
