// Legacy VTK files of structured points, or of a rectilinear grid that is even.
#include <algorithm>
#include <fstream>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/text_header.hpp"
#include "formats/vtk_grids.hpp"

namespace voxlab {
namespace {

using Words = std::vector<std::string>;

Voxels voxel_type(const std::string& name) {
    return voxels_named(name, {{"unsigned_char", "uint8"},
                               {"char", "int8"},
                               {"signed_char", "int8"},
                               {"unsigned_short", "uint16"},
                               {"short", "int16"},
                               {"unsigned_int", "uint32"},
                               {"int", "int32"},
                               {"vtkidtype", "int32"},
                               {"unsigned_long", "uint64"},
                               {"long", "int64"},
                               {"vtktypeuint64", "uint64"},
                               {"vtktypeint64", "int64"},
                               {"float", "float32"},
                               {"double", "float64"}});
}

/// Lines of keywords, with blocks of numbers between them.
class Sections {
public:
    Sections(const Path& path, const ReadOptions& options) : path_(path), options_(options) {
        HeaderLines lines(path);
        lines.next();  // the version
        lines.next();  // the title, which may be blank
        line_end_ = line_end_of(read_bytes(path, 4096));
        file_.seekg(static_cast<std::streamoff>(lines.offset()));
        const Words encoding = next();
        is_text = encoding == Words{"ascii"};
        if (!is_text && encoding != Words{"binary"}) fail("its third line must be ASCII or BINARY");
    }

    /// The words of the next line that has any, in lower case; none at the end of the file.
    Words next() {
        bool in_metadata = false;  // It runs to a blank line.
        for (std::string line; std::getline(file_, line, line_end_);) {
            Words words = split(lower_case(line.substr(0, 1000)));
            in_metadata = !words.empty() && (in_metadata || words[0] == "metadata");
            if (!words.empty() && !in_metadata) return words;
        }
        return {};
    }

    /// Text written by hand may leave this line out. In a binary file that could not be told.
    void pass_lookup_table_line() {
        const std::streampos before = file_.tellg();
        if (const Words words = next(); !words.empty() && words[0] == "lookup_table") return;
        if (!is_text) fail("has no LOOKUP_TABLE line after its SCALARS line");
        file_.clear();
        file_.seekg(before);
    }

    /// Passes over a block of `count` numbers, and returns a way to read it.
    std::function<Voxels(std::size_t)> block(const std::string& type_name, double count) {
        if (!file_.good()) fail("is cut short");
        const Voxels type = voxel_type(type_name);
        const VoxelSource source{path_, static_cast<std::uint64_t>(file_.tellg()), 0,
                                 is_text ? Encoding::text : Encoding::raw, std::endian::big};
        count = std::clamp(count, 0.0, 1e12);
        if (is_text) {
            for (std::string word; count > 0 && file_ >> word;)
                count -= std::max<double>(split(word, ",").size(), 1);
        } else {
            file_.seekg(static_cast<std::streamoff>(count * bytes_per_voxel(type)), std::ios::cur);
        }
        return [type, source, this](std::size_t wanted) {
            return read_voxels(type, wanted, {source}, options_);
        };
    }

    bool is_text = false;

private:
    Path path_;
    const ReadOptions& options_;
    std::ifstream file_ = open_file(path_);
    char line_end_ = '\n';
};

const std::string& word_at(const Words& words, std::size_t index) {
    if (index >= words.size())
        fail("is cut short within the line that starts {:.30}", words.empty() ? "" : words[0]);
    return words[index];
}

/// As text, the bytes 0 to 255 of COLOR_SCALARS are written as 0 to 1.
Voxels bytes_from_fractions(const Voxels& fractions) {
    std::vector<std::uint8_t> bytes;
    for (const float part : std::get<std::vector<float>>(fractions))
        bytes.push_back(part > 0 ? std::lround(255 * std::min(part, 1.0f)) : 0);
    return bytes;
}

/// The arrays that the line `words` begins, for a grid of `count` points or cells.
std::vector<VtkArray> arrays_at(Sections& file, const Words& words, double count) {
    const std::string& kind = words[0];
    const auto number = [](const Words& line, std::size_t index) {
        return parse_number<int>(word_at(line, index));
    };
    const auto array = [&](int channels, const std::string& type) {
        return std::vector<VtkArray>{
            {word_at(words, 1), channels, false, file.block(type, count * channels)}};
    };
    if (kind == "scalars") {
        file.pass_lookup_table_line();
        return array(words.size() > 3 ? number(words, 3) : 1, word_at(words, 2));
    }
    if (kind == "color_scalars") {
        std::vector<VtkArray> one =
            array(number(words, 2), file.is_text ? "float" : "unsigned_char");
        if (file.is_text)
            one[0].read = [read = one[0].read](std::size_t wanted) {
                return bytes_from_fractions(read(wanted));
            };
        return one;
    }
    if (kind == "vectors" || kind == "normals") return array(3, word_at(words, 2));
    if (kind == "tensors") return array(9, word_at(words, 2));
    if (kind == "tensors6") return array(6, word_at(words, 2));
    if (kind == "texture_coordinates") return array(number(words, 2), word_at(words, 3));
    if (kind == "lookup_table") {
        file.block("unsigned_char", 4.0 * number(words, 2));
        return {};
    }
    if (kind != "field") fail("has an array of the kind {:.30}; a volume needs SCALARS", kind);

    std::vector<VtkArray> fields;
    for (int left = number(words, 2); left > 0; --left) {
        const Words line = file.next();  // The name, channels, values and type.
        const auto read = file.block(word_at(line, 3), 1.0 * number(line, 1) * number(line, 2));
        if (number(line, 2) == count) fields.push_back({line[0], number(line, 1), false, read});
    }
    return fields;
}

VtkPoints points_of(const Fields& fields, const std::map<int, Voxels>& coordinates) {
    VtkPoints points{.size = checked_size(padded(fields.numbers({"dimensions"}, 3), 0)),
                     .origin = padded(fields.numbers({"origin"}, 3), 0)};
    const glm::dvec3 spacing = padded(fields.numbers({"spacing", "aspect_ratio"}, 3), 1);
    const std::vector<double> rows = fields.numbers({"direction"}, 9);
    for (int axis = 0; axis < 3; ++axis) {
        if (!rows.empty()) points.steps[axis] = {rows[axis], rows[3 + axis], rows[6 + axis]};
        points.steps[axis] *= spacing[axis];
        if (fields.word({"dataset"}) != "rectilinear_grid") continue;
        if (!coordinates.contains(axis)) fail("has no {} coordinates", "xyz"[axis]);
        points.set_coordinates(axis, coordinates.at(axis));
    }
    return points;
}

}  // namespace

Volume read_vtk(const Path& path, const ReadOptions& options) {
    Sections file(path, options);
    Fields fields;
    std::map<int, Voxels> coordinates;
    const auto starts_data = [](const Words& line) {
        return line[0] == "point_data" || line[0] == "cell_data";
    };
    Words words = file.next();
    for (; !words.empty() && !starts_data(words); words = file.next()) {
        if (words[0] == "field") {
            arrays_at(file, words, -1);  // A simulation's time, say.
        } else if (words[0].substr(1) == "_coordinates") {
            const int count = checked_size({parse_number<int>(word_at(words, 1)), 1, 1}).x;
            coordinates[words[0][0] - 'x'] = file.block(word_at(words, 2), count)(count);
        } else if (fields.add(join(words, " "), ' ') == "dataset" &&
                   words[1] != "structured_points" && words[1] != "rectilinear_grid") {
            fail("holds a VTK data set of the kind {:.30}; a volume is structured_points",
                 words[1]);
        }
    }
    if (words.empty()) fail("is cut short within its header");
    const VtkPoints points = points_of(fields, coordinates);

    std::vector<VtkArray> arrays;
    for (bool of_cells = false; !words.empty(); words = file.next()) {
        if (starts_data(words)) {
            of_cells = words[0] == "cell_data";
            const auto stated = parse_number<std::size_t>(word_at(words, 1));
            if (stated != points.grid(of_cells).count())
                fail("states {} values for a grid of {}", stated, points.grid(of_cells).count());
            continue;
        }
        try {
            for (VtkArray& array :
                 arrays_at(file, words, static_cast<double>(points.grid(of_cells).count()))) {
                array.of_cells = of_cells;
                arrays.push_back(array);
            }
        } catch (const Error& error) {
            if (arrays.empty()) throw;
            notice(fmt::format("what follows its array {:.30} is passed over: {}",
                               arrays.back().name, error.what()));
            break;
        }
    }
    return read_vtk_array(points, arrays, options);
}

}  // namespace voxlab
