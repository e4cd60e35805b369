// NumPy, MRC, FreeSurfer and VTK files, put together byte by byte.
#include <algorithm>

#include "formats/byte_stream.hpp"
#include "support/volume_files.hpp"

using namespace voxlab;
using Values = std::vector<float>;

namespace {

using Short = std::uint16_t;

template <class... Numbers>
std::string big_endian(Numbers... numbers) {
    const auto turned = [](std::string bytes) { return std::string(bytes.rbegin(), bytes.rend()); };
    return (turned(bytes_of(numbers)) + ...);
}

std::string numpy(const std::string& type, const std::string& order, const std::string& shape,
                  const std::string& data) {
    const std::string text =
        fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': {}, }}\n", type, order, shape);
    return "\x93NUMPY" + bytes_of(Short{1}, static_cast<Short>(text.size())) + text + data;
}

std::string image_data(const std::string& file_attributes, const std::string& arrays,
                       const std::string& appended = "") {
    return "<?xml version='1.0'?><VTKFile type='ImageData' " + file_attributes +
           "><ImageData WholeExtent='1 3 0 0 0 0' Origin='0 5 0' Spacing='2 1 1'><Piece Extent='1 "
           "3 0 0 0 0'>" +
           arrays + "</Piece></ImageData>" + appended + "</VTKFile>";
}

void check_every_cut_is_refused(const std::string& name, const std::string& bytes) {
    const Files files;
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        INFO(length);
        REQUIRE(files.refusal(name, bytes.substr(0, length)) == containing(name + ": "));
    }
}

}  // namespace

TEST_CASE("npy: the last index is x, in either order of memory") {
    const Files files;
    const std::string rows_first = numpy("|u1", "False", "(1, 2, 3)", "\1\2\3\4\5\6");
    for (const std::string& bytes : {rows_first, numpy("|i1", "True", "(2, 3)", "\1\4\2\5\3\6")}) {
        CHECK(files.read("a.npy", bytes).size() == glm::ivec3(3, 2, 1));
        CHECK(values_of(files.read("a.npy", bytes)) == Values{1, 2, 3, 4, 5, 6});
    }
    CHECK(values_of(files.read("a.npy", numpy(">f2", "False", "(1, 1, 1)",
                                              big_endian(Short{0xc100})))) == Values{-2.5f});
    CHECK(values_of(files.read("a.npy", numpy("|u1", "False", "(2, 2, 2, 2)", "abcdefgh12345678"),
                               {.pick = 2}))[0] == '1');
    CHECK(files.refusal("a.npy", numpy("<c8", "False", "(1, 1, 1)", "12345678")) ==
          containing("<c8"));
    check_every_cut_is_refused("a.npy", rows_first);
}

TEST_CASE("mrc: columns, rows and sections lie along the edges that it names") {
    const auto header = [](const auto& pack) {
        std::string bytes = pack(2, 1, 1, 1, 3, 0, 0, 10, 10, 10, 10.0f, 20.0f, 30.0f, 90.0f, 90.0f,
                                 90.0f, 3, 1, 2);
        bytes.resize(92);
        bytes += pack(4);  // an extended header
        bytes.resize(208);
        bytes += "MAP ";
        bytes.resize(1028);
        return bytes + pack(std::int16_t{-7}, std::int16_t{300});
    };
    const std::string little = header([](auto... numbers) { return bytes_of(numbers...); });
    for (const std::string& bytes : {little, gzipped(little), header([](auto... numbers) {
                                         return big_endian(numbers...);
                                     })}) {
        const Volume volume = Files().read("a.map", bytes);
        CHECK(values_of(volume) == Values{-7, 300});
        CHECK(volume.grid().spacing == glm::vec3(3, 1, 2));
        CHECK(volume.grid().to_world({1, 0, 0}) == glm::vec3(0, 0, 12));
    }
    check_every_cut_is_refused("a.mrc", little);
}

TEST_CASE("mgz: its centre and its axes are towards right, front and head") {
    std::string bytes = big_endian(1, 2, 2, 2, 1, 0, 0, Short{1}, 1.0f, 2.0f, 3.0f, -1.0f, 0.0f,
                                   0.0f, 0.0f, 0.0f, -1.0f, 0.0f, 1.0f, 0.0f, 10.0f, 20.0f, 30.0f);
    bytes.resize(284);
    bytes += "\1\2\3\4\5\6\7\10";
    const Volume volume = Files().read("a.mgz", gzipped(bytes));
    CHECK(values_of(volume) == Values{1, 2, 3, 4, 5, 6, 7, 8});
    CHECK(volume.grid().anatomical);
    CHECK(volume.grid().to_world({1, 1, 1}) == glm::vec3(-10, -20, 30));
    CHECK(volume.grid().to_world({2, 2, 2}) == glm::vec3(-9, -23, 28));
    check_every_cut_is_refused("a.mgh", bytes);
}

TEST_CASE("vti: every encoding gives the same array") {
    const auto array = [](const std::string& rest) {
        return "<PointData><DataArray type='UInt8' Name='v' " + rest + "</PointData>";
    };
    const std::string appended = array("format='appended' offset='1'/>");
    const auto raw = [](const std::string& bytes) {
        return "<AppendedData encoding='raw'>\n _<" + bytes + "\n</AppendedData>";
    };
    const std::string zipped = gzipped("\1\2\3");
    for (const std::string& bytes :
         {image_data("", array("format='ascii'>1 2\n3</DataArray>")),
          image_data("", array("format='binary'> AwAAAAECAw== </DataArray>")),
          image_data("", array("format='binary'>AwAAAA==AQID</DataArray>")),
          image_data("header_type='UInt64' byte_order='BigEndian'", appended,
                     raw(big_endian(std::uint64_t{3}) + "\1\2\3")),
          image_data("compressor='vtkZLibDataCompressor'", appended,
                     raw(bytes_of(1, 99, 3, static_cast<int>(zipped.size())) + zipped)),
          image_data("compressor='vtkLZ4DataCompressor'", appended,
                     raw(bytes_of(2, 2, 1, 3, 2) + "\x20\1\2\x10\3"))}) {
        INFO(bytes);
        const Volume volume = Files().read("a.vti", bytes);
        CHECK(values_of(volume) == Values{1, 2, 3});
        CHECK(volume.grid().origin == glm::vec3(2, 5, 0));
    }
    const Volume cells = Files().read(
        "a.vti",
        image_data(
            "", "<CellData><DataArray type='Float64' format='ascii'>4 5</DataArray></CellData>"));
    CHECK(values_of(cells) == Values{4, 5});
    CHECK(cells.grid().origin == glm::vec3(3, 5, 0));
    check_every_cut_is_refused("a.vti",
                               image_data("", array("format='binary'>AwAAAAECAw==</DataArray>")));
}

TEST_CASE("vtk: pick counts through every array, and an even rectilinear grid is a volume") {
    const std::string start =
        "# vtk DataFile Version 5.1\n\nBINARY\nDATASET RECTILINEAR_GRID\nFIELD FieldData 1\nTIME 1 "
        "1 float\n1234\nDIMENSIONS 3 1 1\n";
    const auto file = [&](float last) {
        return start + "X_COORDINATES 3 float\n" + big_endian(1.0f, 3.0f, last) +
               "\nY_COORDINATES 1 int\n" + big_endian(7) + "\nZ_COORDINATES 1 int\n" +
               big_endian(0) +
               "\nPOINT_DATA 3\nSCALARS heat unsigned_char\nLOOKUP_TABLE "
               "default\n\n\n\n\nMETADATA\nINFORMATION 0\n\n"
               "FIELD FieldData 1\nwind 2 3 unsigned_char\n\1\2\3\4\5\6\nCELL_DATA "
               "2\nCOLOR_SCALARS soot 1\n\10\11\n";
    };
    const Files files;
    const Volume first = files.read("a.vtk", file(5));
    CHECK(values_of(first) == Values{10, 10, 10});
    CHECK(first.grid().to_world({2, 0, 0}) == glm::vec3(5, 7, 0));
    CHECK(values_of(files.read("a.vtk", file(5), {.pick = 3})) == Values{2, 4, 6});
    CHECK(values_of(files.read("a.vtk", file(5), {.pick = 4})) == Values{8, 9});
    CHECK(files.refusal("a.vtk", file(9)) == containing("x coordinates are unevenly spaced"));
}

TEST_CASE("nrrd: the ends of an axis give its spacing, and each axis may have its own unit") {
    const auto grid = [](const std::string& fields) {
        return Files()
            .read("a.nrrd", "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 2\nencoding: raw\n" +
                                fields + "\n\n12345678")
            .grid();
    };
    const Grid by_ends = grid("axis mins: 0 10 0\naxis maxs: 4 16 8\ncenters: node cell ???");
    CHECK(by_ends.spacing == glm::vec3(4, 3, 4));
    CHECK(by_ends.origin == glm::vec3(0, 11.5f, 2));
    CHECK(grid("spacings: 500 500 2\nunits: \"nm\" \"nm\" \"um\"").spacing ==
          near(glm::vec3(500, 500, 2000), 0.01f));
}
