// The formats that are a text header and bare voxels: MetaImage, VTK, AVS, text .dat and raw.
#include "formats/byte_stream.hpp"
#include "support/volume_files.hpp"

using namespace voxlab;
using namespace std::string_literals;

namespace {

const std::string little = "\x18\xfc\x01\x00"s, big = "\xfc\x18\x00\x01"s;
const std::vector<float> expected{-1000, 1};

const std::string meta = "NDims = 3\nDimSize = 2 1 1\nElementType = MET_SHORT\n";
const std::string vtk_grid = "DATASET STRUCTURED_POINTS\nDIMENSIONS 2 1 1\nSPACING 2 3 4\n";
const std::string vtk_binary = "# vtk DataFile Version 3.0\n\nBINARY\n" + vtk_grid +
                               "POINT_DATA 2\nSCALARS v short\nLOOKUP_TABLE default\n" + big;
const std::string avs = "# AVS\nndim=3\ndim1=2\ndim2=1\ndim3=1\nfield=uniform # a comment\n";

}  // namespace

TEST_CASE("metaimage: the voxels may be inside, beside, compressed or in a list of files") {
    const Files files;
    write_file(files / "all.raw", "junk" + little);
    write_file(files / "s1", little.substr(0, 2));
    write_file(files / "s2", little.substr(2));
    for (const std::string& rest :
         {"ElementDataFile = LOCAL\n" + little,
          "ElementByteOrderMSB = True\r\nelementdatafile=Local\r\n" + big,
          "CompressedData = True\nElementDataFile = LOCAL\n" + gzipped(little),
          "HeaderSize = -1\nElementDataFile = all.raw"s,
          "HeaderSize = 4\nElementDataFile = all.raw"s, "ElementDataFile = LIST\ns1\ns2\n"s,
          "ElementDataFile = s%d 1 2 1\n"s}) {
        CHECK(values_of(files.read("a.mha", meta + rest)) == expected);
    }
}

TEST_CASE("metaimage: each three numbers of the matrix are where one axis points") {
    const Volume volume =
        Files().read("a.mha", meta +
                                  "TransformMatrix = 0 1 0 0 0 1 1 0 0\nElementSpacing = 2 3 4\n"
                                  "Offset = 10 20 30\nElementDataFile = LOCAL\n" +
                                  little);
    CHECK(volume.grid().to_world({1, 1, 1}) == glm::vec3(14, 22, 33));
}

TEST_CASE("vtk: binary is big-endian, and cell data sits between the points") {
    const Files files;
    const Volume points = files.read("a.vtk", vtk_binary);
    CHECK(values_of(points) == expected);
    CHECK(points.grid().spacing == glm::vec3(2, 3, 4));

    const std::string start = "# vtk DataFile Version 2.0\ntitle\nascii\n";
    const Volume cells =
        files.read("a.vtk", start + vtk_grid + "CELL_DATA 1\nSCALARS v float\n2.5\n");
    CHECK(values_of(cells) == std::vector<float>{2.5f});
    CHECK(cells.grid().origin == glm::vec3(1, 0, 0));
    CHECK(files.refusal("a.vtk", start + "DATASET POLYDATA\n") == containing("polydata"));
}

TEST_CASE("avs: xdr types are big-endian, and the extents give the spacing") {
    const Files files;
    const Volume volume =
        files.read("a.fld", avs + "data=xdr_short\nmin_ext=1 0 0\nmax_ext=4 0 0\n\f\f" + big);
    CHECK(values_of(volume) == expected);
    CHECK(volume.grid().spacing.x == 3);
    write_file(files / "b.bin", "x" + little);
    CHECK(values_of(files.read("a.fld", avs + "data=short\nvariable 1 file=b.bin skip=1\n")) ==
          expected);
}

TEST_CASE("dat: a text header is told from the binary kind by its content") {
    const Files files;
    write_file(files / "a.raw", little);
    const Volume volume = files.read(
        "a.dat",
        "ObjectFileName: a.raw\r\nResolution:\t2 1 1\r\nSliceThickness: 1 2 3\r\nFormat: SHORT");
    CHECK(values_of(volume) == expected);
    CHECK(volume.grid().spacing == glm::vec3(1, 2, 3));
}

TEST_CASE("volume files: a header's lines may end in any of the three ways") {
    const Files files;
    write_file(files / "a.raw", little);
    for (const char* end : {"\n", "\r\n", "\r"}) {
        const std::string header =
            fmt::format("ObjectFileName: a.raw{0}{0}Resolution: 2 1 1{0}Format: SHORT{0}", end);
        CHECK(values_of(files.read("a.dat", header)) == expected);
        CHECK(lines_of(header).size() == 4);
    }
}

TEST_CASE("raw: the name or --raw gives the layout, and the file's length must agree") {
    const Files files;
    CHECK(values_of(files.read("scan_2_2x1x1_int16.raw", little)) == expected);
    const Volume told =
        files.read("a.bin", "abc" + big, {"2x1x1,int16,big,skip=3,spacing=1x1x2.5"});
    CHECK(values_of(told) == expected);
    CHECK(told.grid().spacing.z == 2.5f);
    CHECK(files.refusal("a.raw", little) == containing("--raw 256x256x128,uint16"));
    CHECK(files.refusal("a_2x1x1.raw", little) == containing("give their type"));
    CHECK(files.refusal("a.raw", little, {"2x1x1,uint8"}) == containing("too long"));
}

TEST_CASE("volume files: one of several channels or time steps must be picked") {
    const Files files;
    const std::string type = "ElementType = MET_UCHAR\n",
                      data = "ElementDataFile = LOCAL\n\1\2\3\4";
    const std::string channels =
        "NDims = 3\nDimSize = 2 1 1\nElementNumberOfChannels = 2\n" + type + data;
    const std::string steps = "NDims = 4\nDimSize = 2 1 1 2\n" + type + data;
    CHECK(files.refusal("a.mha", channels) == containing("2 channels; choose one with --pick"));
    CHECK(values_of(files.read("a.mha", channels, {.pick = 2})) == std::vector<float>{2, 4});
    CHECK(values_of(files.read("a.mha", steps, {.pick = 2})) == std::vector<float>{3, 4});
    CHECK(files.refusal("a.mha", steps, {.pick = 3}) == containing("no number 3"));
}

TEST_CASE("volume files: a header format that is cut short at any place is refused by name") {
    const Files files;
    const std::pair<std::string, std::string> samples[] = {
        {"a.mha", meta + "ElementDataFile = LOCAL\n" + little},
        {"a.vtk", vtk_binary},
        {"a.fld", avs + "data=short\n\f\f" + little},
        {"a_2x1x1_int16.raw", little}};
    for (const auto& [name, bytes] : samples) {
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            INFO(length);
            REQUIRE(files.refusal(name, bytes.substr(0, length)) == containing(name + ": "));
        }
    }
}
