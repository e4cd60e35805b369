// Students' files, for the tests of the checker and of grading. They use lab 06.
#pragma once

#include "archive/archive.hpp"
#include "lab_checks.hpp"

namespace voxlab {

inline void write_tree(const Path& folder, const FileTree& files) {
    std::filesystem::create_directories(folder);
    for (const auto& [name, bytes] : files) {
        std::filesystem::create_directories((folder / name).parent_path());
        write_file(folder / name, bytes);
    }
}

inline FileTree under(const std::string& folder, const FileTree& files) {
    FileTree moved;
    for (const auto& [name, bytes] : files) moved[folder + name] = bytes;
    return moved;
}

inline FileTree operator+(FileTree first, FileTree second) {
    first.merge(second);
    return first;
}

inline Sources solved() {
    return solution_sources(find_lab("06"));
}

/// Task 2 with `body` as its function, which starts on line 3.
inline std::string task_2(const std::string& body) {
    return "#include \"lab.hpp\"\nfloat lab::sample_trilinear(const Voxels& nodes, glm::vec3 "
           "place) {\n" +
           body + "\n}\n";
}

}  // namespace voxlab
