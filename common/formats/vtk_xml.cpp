// VTK's XML files, as ParaView writes them: .vti for an image, and .vtr for a rectilinear grid.
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/text_header.hpp"
#include "formats/vtk_grids.hpp"
#include "formats/vtk_xml_arrays.hpp"

namespace voxlab {
namespace {

std::vector<double> numbers_of(const pugi::xml_node& node, const char* name, std::size_t count) {
    Fields fields;
    if (node.attribute(name))
        fields.add(fmt::format("{}={}", name, node.attribute(name).value()), '=');
    return fields.numbers({lower_case(name).c_str()}, count);
}

/// The first and the last point's indices.
struct Extent {
    Extent(const pugi::xml_node& node, const char* name) {
        const std::vector<double> ends = numbers_of(node, name, 6);
        if (ends.empty()) fail("has no {}", name);
        first = {ends[0], ends[2], ends[4]};
        size = checked_size(glm::dvec3(ends[1], ends[3], ends[5]) - first + 1.0);
    }

    glm::ivec3 values(bool of_cells) const { return of_cells ? glm::max(size - 1, 1) : size; }

    glm::dvec3 first;
    glm::ivec3 size;
};

VtkPoints points_of(const pugi::xml_node& data_set, const Extent& whole,
                    std::string_view appended) {
    VtkPoints points{.size = whole.size};
    const glm::dvec3 spacing = padded(numbers_of(data_set, "Spacing", 3), 1);
    const std::vector<double> rows = numbers_of(data_set, "Direction", 9);
    for (int axis = 0; axis < 3; ++axis) {
        if (!rows.empty()) points.steps[axis] = {rows[axis], rows[3 + axis], rows[6 + axis]};
        points.steps[axis] *= spacing[axis];
    }
    points.origin = padded(numbers_of(data_set, "Origin", 3), 0) + points.steps * whole.first;

    pugi::xml_node list = data_set.child("Piece").child("Coordinates").child("DataArray");
    for (int axis = 0; axis < 3 && std::string_view(data_set.name()) == "RectilinearGrid"; ++axis) {
        points.set_coordinates(axis, read_xml_array(list, whole.size[axis], appended));
        list = list.next_sibling("DataArray");
    }
    return points;
}

/// A data set may come in pieces, each a box of the whole with all the arrays.
Voxels joined_pieces(const pugi::xml_node& array, const VtkArray& kind, const Extent& whole,
                     std::string_view appended) {
    const pugi::xml_node data_set = array.parent().parent().parent();
    const Grid all{whole.values(kind.of_cells)};
    std::vector<std::pair<Extent, Voxels>> pieces;
    std::size_t count = 0;
    for (const pugi::xml_node& piece : data_set.children("Piece")) {
        const Extent extent(piece, "Extent");
        const glm::dvec3 start = extent.first - whole.first,
                         end = start + glm::dvec3(extent.values(kind.of_cells));
        const pugi::xml_node own =
            piece.child(array.parent().name())
                .find_child_by_attribute("DataArray", "Name", kind.name.c_str());
        if (start != glm::max(start, 0.0) || end != glm::min(end, glm::dvec3(all.size)))
            fail("has a piece that lies outside the whole");
        const std::size_t values = Grid{extent.values(kind.of_cells)}.count();
        pieces.emplace_back(extent,
                            read_xml_array(own ? own : array, values * kind.channels, appended));
        count += values;
    }
    if (count < all.count()) fail("its pieces hold only {} of its {} values", count, all.count());
    if (pieces.size() == 1) return std::move(pieces[0].second);

    const auto join_all = [&]<class List>(const List&) -> Voxels {
        List joined(all.count() * kind.channels);
        for (const auto& [extent, voxels] : pieces) {
            if (!std::holds_alternative<List>(voxels)) fail("its pieces are of different types");
            const glm::ivec3 start = extent.first - whole.first,
                             size = extent.values(kind.of_cells);
            const std::size_t length = static_cast<std::size_t>(size.x) * kind.channels;
            for (int row = 0; row < size.y * size.z; ++row) {
                const std::size_t to =
                    all.offset(start + glm::ivec3(0, row % size.y, row / size.y));
                std::copy_n(&std::get<List>(voxels)[row * length], length,
                            &joined[to * kind.channels]);
            }
        }
        return joined;
    };
    return std::visit(join_all, pieces[0].second);
}

}  // namespace

Volume read_vtk_xml(const Path& path, const ReadOptions& options) {
    // Raw bytes at the end are no XML, so they are cut off before the rest is parsed.
    const std::string bytes = read_bytes(path);
    const std::size_t mark = bytes.find('_', bytes.find('>', bytes.find("<AppendedData")));
    const bool has_appended = mark != std::string::npos;
    std::string text = has_appended ? bytes.substr(0, mark) + "</AppendedData></VTKFile>" : bytes;
    const std::string_view appended =
        std::string_view(bytes).substr(has_appended ? mark + 1 : bytes.size());
    pugi::xml_document document;
    if (const pugi::xml_parse_result result =
            document.load_buffer_inplace(text.data(), text.size());
        !result)
        fail("is cut short, or is damaged XML ({})", result.description());

    const std::string kind = document.child("VTKFile").attribute("type").value();
    if (kind != "ImageData" && kind != "RectilinearGrid")
        fail("holds a VTK data set of the kind {:.30}; a volume is ImageData", kind);
    const pugi::xml_node data_set = document.child("VTKFile").child(kind.c_str());
    const Extent whole(data_set, "WholeExtent");

    std::vector<VtkArray> arrays;
    for (const bool of_cells : {false, true}) {
        const pugi::xml_node data =
            data_set.child("Piece").child(of_cells ? "CellData" : "PointData");
        const std::ptrdiff_t first = std::ssize(arrays);
        for (const pugi::xml_node& node : data.children("DataArray")) {
            VtkArray array{node.attribute("Name").value(),
                           node.attribute("NumberOfComponents").as_int(1), of_cells};
            if (array.name == "vtkGhostType" || array.name == "vtkValidPointMask") continue;
            array.read = [&, node, array](std::size_t) {
                return joined_pieces(node, array, whole, appended);
            };
            // The array that was being shown comes first.
            arrays.insert(array.name == data.attribute("Scalars").value() ? arrays.begin() + first
                                                                          : arrays.end(),
                          array);
        }
    }
    return read_vtk_array(points_of(data_set, whole, appended), arrays, options);
}

}  // namespace voxlab
