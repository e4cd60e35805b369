// DICOM as scanners and archives write it. Each file is put together here, byte by byte.
#include "archive/archive.hpp"
#include "support/slice_files.hpp"
#include "support/volume_files.hpp"

using namespace voxlab;
using Values = std::vector<float>;

namespace {

using Short = std::uint16_t;

/// A slice of two pixels, with rows along x.
std::string slice(glm::vec3 place, const std::vector<std::int16_t>& pixels, DicomTags tags = {}) {
    tags.merge(dicom_placement({.size = {2, 1, 1}, .spacing = {1, 3, 1}, .origin = place}, 0));
    tags.insert({0x0020000e, "1.5"});
    return dicom_bytes({2, 1}, pixels, tags);
}

std::string sequence(const std::vector<DicomTags>& items) {
    std::string bytes;
    for (const DicomTags& item : items)
        bytes += dicom_elements({{0xfffee000, dicom_elements(item)}});
    return bytes;
}

/// Eight slices, 2 apart, of which number z holds 10 z and 10 z + 1.
struct Series : Files {
    Series() {
        for (std::int16_t z = 0; z < 8; ++z) {
            tree[fmt::format("IM{}", z)] =
                slice({0, 0, 2 * z},
                      {static_cast<std::int16_t>(10 * z), static_cast<std::int16_t>(10 * z + 1)},
                      {{0x00200013, std::to_string(z + 1)}});
            values.insert(values.end(), {10.0f * z, 10.0f * z + 1});
        }
        for (const auto& [name, bytes] : tree) write_file(*this / name, bytes);
    }

    FileTree tree;
    Values values;
};

}  // namespace

TEST_CASE("dicom: slices are ordered by their places, and each keeps its own rescale") {
    const Files files;
    write_file(files / "a", slice({0, 0, 9}, {5, 6}, {{0x00200013, "1"}, {0x00281052, "-1000"}}));
    write_file(files / "b", slice({0, 0, 4}, {-1, 2}, {{0x00200013, "2"}, {0x00281053, "2"}}));
    write_file(files / "c", slice({0, 0, 6.5f}, {3, 4}, {{0x00200013, "3"}, {0x00180050, "7"}}));
    write_file(files / "notes.txt", "The scan of Tuesday");
    const Volume volume = read_volume(files.path());
    CHECK(values_of(volume) == Values{-2, 4, 3, 4, -995, -994});
    CHECK(volume.grid().spacing == glm::vec3(1, 3, 2.5f));
    CHECK(volume.grid().origin == glm::vec3(0, 0, 4));
}

TEST_CASE("dicom: the one real volume opens, by any way in, whatever lies beside it") {
    Series series;
    FileTree beside{
        {"copy of IM3", series.tree["IM3"]},
        {"scout", slice({0, 0, 5}, {9, 9}, {{0x00080008, "ORIGINAL\\PRIMARY\\LOCALIZER"}})},
        {"coronal", slice({0, 0, 0}, {9, 9}, {{0x00200037, R"(1\0\0\0\0\-1)"}})},
        {"dose", slice({0, 0, 0}, std::vector<std::int16_t>(18, 1),
                       {{0x00080060, "RTDOSE"}, {0x0020000e, "1.1"}, {0x00280008, "9"}})},
        {"report",
         dicom_elements({{0x00080016, "1.2.840.10008.5.1.4.1.1.88.11"}, {0x00080060, "SR"}})},
        {"DICOMDIR", std::string(128, '\0') + "DICM" +
                         dicom_elements({{0x00041130, "CD"}, {0x00041220, "nonsense"}})},
        {"empty", ""},
        {"stump", std::string("\1\0\0\0\0", 5)}};
    for (const auto& [name, bytes] : beside) write_file(series / name, bytes);
    beside.merge(series.tree);
    const Files elsewhere;
    write_file(elsewhere / "all.zip", zipped(beside));

    for (const Path& way : {series.path(), series / "IM5", series / "copy of IM3",
                            series / "DICOMDIR", elsewhere / "all.zip"}) {
        INFO(way);
        CHECK(values_of(read_volume(way)) == series.values);
    }
    CHECK(read_volume(series.path(), {.pick = 1}).size().z == 9);
    CHECK(read_volume(series / "dose").size().z == 9);
}

TEST_CASE("dicom: two real series are listed, and so are the same slices at two times") {
    const Series series;
    const std::string id = GENERATE("1.5", "1.6");
    for (int z = 0; z < 8; ++z)
        write_file(
            series / fmt::format("B{}", z),
            slice({0, 0, 2 * z}, {7, 7},
                  {{0x0020000e, id}, {0x0008103e, "Bone"}, {0x00200013, std::to_string(z + 9)}}));
    CHECK(error_of([&] { read_volume(series.path()); }) ==
          containing("1: CT 2x1x8; 2: CT Bone 2x1x8"));
    CHECK(values_of(read_volume(series.path(), {.pick = 2})) == Values(16, 7));
}

TEST_CASE("dicom: missing slices and uneven gaps are filled by interpolation") {
    const Series series;
    for (const char* name : {"IM2", "IM4", "IM5"}) std::filesystem::remove(series / name);
    const Volume volume = read_volume(series.path());
    CHECK(volume.grid().spacing.z == 2);
    REQUIRE(volume.size().z == 8);
    for (int z = 0; z < 8; ++z) CHECK(volume.at({1, 0, z}) == Approx(10 * z + 1));
}

TEST_CASE("dicom: a slice of the volume whose pixels are cut short is refused by name") {
    Series series;
    write_file(series / "IM7", series.tree["IM7"].substr(0, series.tree["IM7"].size() - 1));
    CHECK(error_of([&] { read_volume(series.path()); }) == containing("IM7: is cut short"));
}

TEST_CASE("dicom: slices that all state one position are stacked by their numbers") {
    const Files files;
    for (const std::int16_t z : {2, 0, 1})
        write_file(
            files / fmt::format("{}", 9 - z),
            slice({0, 0, 0}, {z, z}, {{0x00200013, std::to_string(z + 1)}, {0x00180050, "4"}}));
    CHECK(values_of(read_volume(files.path())) == Values{0, 0, 1, 1, 2, 2});
    CHECK(read_volume(files.path()).grid().spacing.z == 4);
}

TEST_CASE("dicom: after a gantry tilt is taken out, each pixel is still in its place") {
    const Files files;
    write_file(files / "a", slice({0, 0, 0}, {1, 2}));
    write_file(files / "b", slice({1, 0, 2}, {3, 4}));
    const Volume volume = read_volume(files.path());
    CHECK(volume.grid().to_world({2, 0, 1}) == near(glm::vec3(2, 0, 2), 1e-5f));
    CHECK(volume.grid().axes == glm::mat3(1));
    CHECK(values_of(volume) == Values{1, 2, 1, 1, 3, 4});  // The corners get the lowest value.
}

TEST_CASE("dicom: the frames of one file are a volume, unless it is cut short") {
    const Files files;
    const std::string bytes =
        slice({0, 0, 0}, {1, 2, 3, 4}, {{0x00280008, "2"}, {0x00180088, "5"}});
    const Volume volume = files.read("a.dcm", bytes);
    CHECK(values_of(volume) == Values{1, 2, 3, 4});
    CHECK(volume.grid().spacing.z == 5);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        INFO(length);
        REQUIRE(files.refusal("a.dcm", bytes.substr(0, length)) == containing("a.dcm: "));
    }
    CHECK(files.refusal("a.dcm", std::string("\x08\0\x90\0LK\x04\0GEMS", 12)) ==
          containing("unknown type LK"));
    const std::string preamble =
        bytes_of(348) + std::string(124, '\0') + "DICM";  // as NIfTI starts
    CHECK(values_of(files.read("a.dcm", preamble + bytes)) == Values{1, 2, 3, 4});
}

TEST_CASE("dicom: each kind of object says in its own way where its frames are") {
    const std::string position = R"(5\6\20)", orientation = R"(1\0\0\0\1\0)";
    const auto at = [](const char* z) {
        return DicomTags{{0x00209113, sequence({{{0x00200032, std::string(R"(5\6\)") + z}}})}};
    };
    const std::vector<DicomTags> kinds{
        {{0x00080060, "NM"},
         {0x00180088, "-4"},
         {0x00540022, sequence({{{0x00200032, position}, {0x00200037, orientation}}})}},
        {{0x00080060, "RTDOSE"}, {0x00200032, position}, {0x3004000c, R"(0\-4\-8)"}},
        {{0x00080060, "RTDOSE"}, {0x00200032, position}, {0x3004000c, R"(20\16\12)"}},
        {{0x52009230, sequence({at("20"), at("16"), at("12")})}}};
    for (DicomTags tags : kinds) {
        tags[0x00280008] = "3";
        const Volume volume = Files().read("a", dicom_bytes({1, 1}, {1, 2, 3}, tags));
        CHECK(values_of(volume) == Values{3, 2, 1});
        CHECK(volume.grid().to_world({0, 0, 0}) == glm::vec3(5, 6, 12));
        CHECK(volume.grid().to_world({0, 0, 2}) == glm::vec3(5, 6, 20));
    }
}

TEST_CASE("dicom: each kind of object says in its own way what its pixels stand for") {
    const DicomTags twelve_bits{{0x00280101, bytes_of(Short{12})},
                                {0x00280102, bytes_of(Short{11})}};
    DicomTags inverted = twelve_bits;
    inverted.insert({{0x00280004, "MONOCHROME1"}, {0x00280103, bytes_of(Short{0})}});
    const std::vector<std::pair<DicomTags, Values>> kinds{
        {{{0x3004000e, "0.25"}}, {0.5f, 1, 1023.75f}},
        {{{0x52009229,
           sequence({{{0x00289145, sequence({{{0x00281052, "-1"}, {0x00281053, "2"}}})}}})}},
         {3, 7, 8189}},
        {{{0x00409096, sequence({{{0x00409224, bytes_of(1.0)}, {0x00409225, bytes_of(0.5)}}})}},
         {2, 3, 2048.5f}},
        {{{0x00283000, sequence({{{0x00283002, bytes_of(Short{2}, Short{3}, Short{16})},
                                  {0x00283006, bytes_of(Short{70}, Short{90})}}})}},
         {70, 90, 90}},
        {twelve_bits, {2, 4, -1}},
        {inverted, {4093, 4091, 0}},
        {{{0x00280120, bytes_of(Short{4095})}, {0x00281052, "-10"}}, {-8, -6, -8}},
        {{{0x00280120, bytes_of(Short{5000})}, {0x00280121, bytes_of(Short{4000})}}, {2, 4, 2}},
        {{{0x00280120, bytes_of(Short{4})}}, {2, 4, 4095}},  // Real values lie on both sides of it.
        {{{0x7fe00008, bytes_of(0.5f, -1.5f, 1e6f)}, {0x00280101, bytes_of(Short{32})}},
         {0.5f, -1.5f, 1e6f}}};
    for (const auto& [tags, expected] : kinds)
        CHECK(values_of(Files().read("a", dicom_bytes({3, 1}, {2, 4, 4095}, tags))) == expected);
}

TEST_CASE("dicom: a mosaic's tiles are slices, in the direction that its private header gives") {
    DicomTags tags{{0x00080008, R"(ORIGINAL\MOSAIC)"},
                   {0x0019100a, bytes_of(Short{3})},
                   {0x00180088, "5"},
                   {0x00200032, R"(0\0\0)"},
                   {0x00280030, R"(3\2)"}};
    const std::vector<std::int16_t> pixels{1, 2, 3, 4, 5, 6, 0, 0};
    const Volume upwards = Files().read("a", dicom_bytes({4, 2}, pixels, tags));
    CHECK(upwards.size() == glm::ivec3(2, 1, 3));
    CHECK(values_of(upwards) == Values{1, 2, 3, 4, 5, 6});
    CHECK(upwards.grid().to_world({0, 0, 2}) == glm::vec3(2, 1.5f, 10));

    std::string& header = tags[0x00291010] = "SV10SliceNormalVector";
    header.resize(4 + 64);
    header += bytes_of(3, 0, 4, 3, 77);
    for (const char* part : {"0.0", "0.0", "-1."}) header += bytes_of(4, 4, 77, 4) + part + '\0';
    const Volume downwards = Files().read("a", dicom_bytes({4, 2}, pixels, tags));
    CHECK(values_of(downwards) == Values{5, 6, 3, 4, 1, 2});
    CHECK(downwards.grid().origin == glm::vec3(2, 1.5f, -10));
}

TEST_CASE("dicom: a one-bit segmentation is a map of labels, and slices left out of it are empty") {
    const auto frame = [](const char* z, Short segment) {
        return DicomTags{{0x00209113, sequence({{{0x00200032, std::string(R"(0\0\)") + z}}})},
                         {0x0062000a, sequence({{{0x0062000b, bytes_of(segment)}}})}};
    };
    // Frames of three bits, lowest first, with nothing between them: 100, 011 and 001.
    const DicomTags tags{{0x00080060, "SEG"},
                         {0x00180088, "2"},
                         {0x00280008, "3"},
                         {0x00280100, bytes_of(Short{1})},
                         {0x00280101, bytes_of(Short{1})},
                         {0x00280103, bytes_of(Short{0})},
                         {0x52009230, sequence({frame("0", 1), frame("4", 1), frame("0", 2)})}};
    CHECK(values_of(Files().read("a", dicom_bytes({3, 1}, {0b100'110'001}, tags))) ==
          Values{1, 0, 2, 0, 0, 0, 0, 1, 1});
}

#ifdef VOXLAB_HAS_GDCM
TEST_CASE("dicom: compressed pixels are decoded, and no damage to them ends the program") {
    const auto element = [](Short group, Short number, const char* type, const std::string& value) {
        return bytes_of(group, number) + type + bytes_of(static_cast<Short>(value.size())) + value;
    };
    const std::string syntax = element(2, 0x10, "UI", std::string("1.2.840.10008.1.2.5\0", 20));
    std::string bytes =
        std::string(128, '\0') + "DICM" + element(2, 0, "UL", bytes_of(28)) + syntax +
        element(8, 0x16, "UI", std::string("1.2.840.10008.5.1.4.1.1.7\0", 26)) +
        element(0x28, 2, "US", bytes_of(Short{1})) + element(0x28, 4, "CS", "MONOCHROME2 ");
    for (const auto& [number, value] : std::map<Short, Short>{
             {0x10, 2}, {0x11, 3}, {0x100, 8}, {0x101, 8}, {0x102, 7}, {0x103, 0}})
        bytes += element(0x28, number, "US", bytes_of(value));
    // Run lengths: three nines, and then three bytes as they are.
    const std::string runs = bytes_of(1, 64) + std::string(56, '\0') + "\xfe\x09\x02\x01\x02\x03";
    bytes += bytes_of(Short{0x7fe0}, Short{0x10}) + "OB" + bytes_of(Short{0}, -1) +
             dicom_elements({{0xfffee000, ""}}) +
             dicom_elements({{0xfffee000, runs}, {0xfffee0dd, ""}});
    const Files files;
    CHECK(values_of(files.read("a", bytes)) == Values{9, 9, 9, 1, 2, 3});

    int refused = 0;
    for (std::size_t at = 132; at < bytes.size(); ++at) {
        std::string damaged = bytes;
        damaged[at] ^= 0x11;
        refused += files.refusal("a", damaged) == "(no error)" ? 0 : 1;
    }
    CHECK(refused > 50);
}
#endif
