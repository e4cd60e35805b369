#include "scene_file/obj.hpp"

#include <algorithm>
#include <fstream>

#include "base/text.hpp"

namespace voxlab {
namespace {

using Words = std::vector<std::string>;

glm::vec3 parse_vector(const Words& words, glm::dvec3 anchor = glm::dvec3(0)) {
    if (words.size() < 4) fail("'{}' needs three numbers", words[0]);
    const glm::vec3 vector =
        glm::dvec3(parse_number<double>(words[1]), parse_number<double>(words[2]),
                   parse_number<double>(words[3])) -
        anchor;
    if (!std::isfinite(glm::length(vector))) fail("its numbers must be finite");
    return vector;
}

/// OBJ counts from 1, or backwards from -1.
glm::vec3 pick(const std::vector<glm::vec3>& list, const std::string& text) {
    const std::int64_t number = parse_number<int>(text);
    const std::int64_t index = number < 0 ? std::ssize(list) + number : number - 1;
    if (index < 0 || index >= std::ssize(list))
        fail("it names number {} of only {}", number, list.size());
    return list[index];
}

/// A face's corners are "v", "v/vt", "v//vn" or "v/vt/vn".
void add_face(TriangleMesh& mesh, const Words& words, const TriangleMesh& listed) {
    if (words.size() < 4) fail("a face needs three corners");
    const auto first = static_cast<unsigned>(mesh.positions.size());
    for (std::size_t i = 1; i < words.size(); ++i) {
        mesh.positions.push_back(pick(listed.positions, words[i].substr(0, words[i].find('/'))));
        if (i >= 3) mesh.triangles.emplace_back(first, first + i - 2, first + i - 1);
    }
    const glm::vec3* corners = &mesh.positions[first];
    const glm::vec3 flat = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool has_normal = std::ranges::count(words[i], '/') == 2 && !words[i].ends_with('/');
        mesh.normals.push_back(
            has_normal ? pick(listed.normals, words[i].substr(words[i].rfind('/') + 1)) : flat);
    }
}

}  // namespace

TriangleMesh read_obj(const Path& path, glm::dvec3 anchor) {
    return concerning(path.string(), [&] {
        std::ifstream file = open_file(path);
        TriangleMesh mesh, listed;
        int number = 0;
        for (std::string line; std::getline(file, line);) {
            if (++number == 1) line = without_byte_order_mark(line);
            const Words words = split(lower_case(line.substr(0, line.find('#'))));
            if (words.empty()) continue;
            try {
                if (words[0] == "v") listed.positions.push_back(parse_vector(words, anchor));
                if (words[0] == "vn") listed.normals.push_back(parse_vector(words));
                if (words[0] == "f") add_face(mesh, words, listed);
            } catch (const Error& error) {
                fail("line {}: {}", number, error.what());
            }
        }
        if (mesh.triangles.empty()) fail("has no faces; it must be a Wavefront OBJ file in UTF-8");
        return mesh;
    });
}

}  // namespace voxlab
