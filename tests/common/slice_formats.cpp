// The formats that hold a volume as a pile of pictures.
#include "image/image_file.hpp"
#include "support/slice_files.hpp"
#include "support/volume_files.hpp"

using namespace voxlab;
using Values = std::vector<float>;

namespace {

void save_grey(const Path& file, int level, glm::ivec2 size = {1, 1}) {
    save_image(Image(size, glm::vec3(level / 255.0f)), file);
}

/// Page z is one pixel of the value z.
Volume counted_pages(int count) {
    return make_volume({{1, 1, count}}, [](glm::ivec3 voxel) { return voxel.z; });
}

std::string ome(const std::string& pixels) {
    return "<OME><Image><Pixels DimensionOrder='XYZCT' " + pixels + "/></Image></OME>";
}

}  // namespace

#ifdef VOXLAB_HAS_TIFF
TEST_CASE("tiff: pages are slices, and ImageJ's description gives channels and spacing") {
    const Files files;
    const Volume pages = make_volume({{1, 1, 4}}, [](glm::ivec3 voxel) { return -1.0f * voxel.z; });
    CHECK(values_of(files.read("a.tif", tiff_bytes(pages, "no matter"))) == values_of(pages));

    const std::string bytes = tiff_bytes(pages, "ImageJ=1.54\nimages=4\nchannels=2\nspacing=2.5");
    CHECK(files.refusal("a.tif", bytes) == containing("2 channels"));
    const Volume second = files.read("a.tif", bytes, {.pick = 2});
    CHECK(values_of(second) == Values{-1, -3});
    CHECK(second.grid().spacing.z == 2.5f);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        INFO(length);
        REQUIRE(files.refusal("a.tif", bytes.substr(0, length), {.pick = 2}) ==
                containing("a.tif: "));
    }
}

TEST_CASE("tiff: channels and other images are never taken for slices") {
    const std::string image = "<Image><Pixels DimensionOrder='XYCZT' SizeZ='3'/></Image>";
    const std::pair<std::string, Values> cases[] = {
        {R"({"shape": [3, 2, 1, 1], "axes": "ZCYX"})", {1, 3, 5}},
        {R"({"shape": [2, 3, 1, 1], "axes": "TZYX"})", {3, 4, 5}},
        {ome("SizeZ='3' SizeC='2'"), {3, 4, 5}},
        {"<OME>" + image + image + "</OME>", {3, 4, 5}},
        {"ImageJ=1.54\nimages=6\nchannels=6", {1}}};
    for (const auto& [description, second] : cases) {
        INFO(description);
        const std::string bytes = tiff_bytes(counted_pages(6), description);
        CHECK(Files().refusal("a.tif", bytes) == containing("choose one with --pick"));
        CHECK(values_of(Files().read("a.tif", bytes, {.pick = 2})) == second);
    }
}

TEST_CASE("tiff: spacings in different units come out in that of x") {
    const auto spacing = [](const std::string& description) {
        return Files().read("a.tif", tiff_bytes(counted_pages(2), description)).grid().spacing;
    };
    CHECK(spacing(ome("SizeZ='2' PhysicalSizeX='200' PhysicalSizeXUnit='nm' PhysicalSizeY='0.3' "
                      "PhysicalSizeZ='0.001' PhysicalSizeZUnit='mm'")) ==
          near(glm::vec3(200, 300, 1000), 0.01f));
    CHECK(spacing("ImageJ=1.54\nimages=2\nunit=\\u00B5m\nzunit=nm\nspacing=250") ==
          near(glm::vec3(1, 1, 0.25f)));
}

TEST_CASE("tiff: ImageJ's calibration is applied, and its pages need no directories") {
    const auto values = [](const std::string& calibration) {
        return values_of(Files().read(
            "a.tif", tiff_bytes(counted_pages(3), "ImageJ=1.54\nimages=3\n" + calibration)));
    };
    CHECK(values("cf=0\nc0=-65536.0\nc1=2.0") ==
          Values{0, 2, 4});  // ImageJ adds 32768 to signed pixels.
    CHECK(values("cf=1\nc0=1073741824\nc1=-65536\nc2=1") == Values{0, 1, 4});

    // One page of three pixels, made into one of one pixel with two more after it.
    const Volume row = make_volume({{3, 1, 1}}, [](glm::ivec3 voxel) { return 7 + voxel.x; });
    std::string bytes = tiff_bytes(row, "ImageJ=1.54\nimages=3");
    const std::string width = bytes_of(std::uint16_t{256}, std::uint16_t{4}, 1);
    bytes[bytes.find(width) + width.size()] = 1;
    const Volume volume = Files().read("a.tif", bytes);
    CHECK(volume.size() == glm::ivec3(1, 1, 3));
    CHECK(values_of(volume) == Values{7, 8, 9});
}
#endif

TEST_CASE("stacks: slice 2 comes before slice 10, and real colours need a choice") {
    const Files files;
    save_grey(files / "slice10.png", 255);
    save_grey(files / "Slice2.PNG", 51);
    CHECK(values_of(read_volume(files.path())) == Values{51, 255});

    save_image(Image({1, 1}, glm::vec3(0, 0.4f, 0)), files / "slice11.png");
    CHECK(error_of([&] { read_volume(files.path()); }) == containing("colour channels"));
    CHECK(values_of(read_volume(files.path(), {.pick = 2})) == Values{51, 255, 102});

    save_grey(files / "slice3.png", 0, {2, 1});
    CHECK(error_of([&] { read_volume(files.path()); }) == containing("slice3.png: slice 2 is 2x1"));
}

TEST_CASE("stacks: names tell slices from channels, times and previews") {
    const std::string pattern = GENERATE("cell_z{0:02}_ch{1}.png", "C{1}-cell{0}.png",
                                         "t{1}_z{0}.png", "{1}_{0}.png", "{2}{0}.png");
    INFO(pattern);
    const Files files;
    for (int i = 0; i < 14; ++i)
        save_grey(
            files / fmt::format(fmt::runtime(pattern), i % 7 + 8, i / 7, i < 7 ? "dapi" : "gfp"),
            i);
    save_grey(files / "overview.png", 99);
    CHECK(error_of([&] { read_volume(files.path()); }) == containing("holds 2 volumes"));
    CHECK(values_of(read_volume(files.path(), {.pick = 2})) == Values{7, 8, 9, 10, 11, 12, 13});
}

TEST_CASE("stacks: decimals, clock times and plain words in names make one stack") {
    using Names = std::vector<std::string>;
    for (const Names& names :
         {Names{"z0.0", "z0.5", "z1.0", "z1.5"},
          Names{"11-59-58", "11-59-59", "12-00-00", "12-00-58"}, Names{"a", "b", "c", "d"}}) {
        const Files files;
        for (int z = 0; z < 4; ++z) save_grey(files / (names[z] + ".png"), z);
        save_grey(files / "zz_thumbnail.png", 9, {3, 3});
        CHECK(values_of(read_volume(files.path())) == Values{0, 1, 2, 3});
    }
}

TEST_CASE("stacks: BMP, PGM and TGA have their top row first, and are refused if cut short") {
    using Short = std::uint16_t;
    const std::string padding(1, '\0');
    const std::pair<const char*, std::string> pictures[] = {
        {"a.bmp", "BM" + bytes_of(62, 0, 54, 40, 1, 2, Short{1}, Short{24}, 0, 8, 0, 0, 0, 0) +
                      "\7\7\7" + padding + "\5\5\5" + padding},
        {"a.pgm", "P5\n# mine\n1 2\n255\n\5\7"},
        {"b.pgm", "P2 1 2 999 5 7"},
        {"a.tga", bytes_of(Short{0}, Short{3}, 0, 0, Short{1}, Short{2}, Short{8}) + "\7\5"}};
    for (const auto& [name, bytes] : pictures) {
        INFO(name);
        CHECK(values_of(Files().read(name, bytes)) == Values{5, 7});
        CHECK(Files().refusal(name, bytes.substr(0, bytes.size() - (bytes[0] == 'B' ? 4 : 1))) ==
              containing("cut short"));
    }
    CHECK(values_of(Files().read("a.pgm", "P5 1 1 65535 \1\2")) == Values{258});
}

TEST_CASE("stacks: a JPEG of one flat block has the grey that its one coefficient says") {
    // Every quantiser is 8, and each Huffman table has one code. The block's mean is 128 + 3.
    const auto segment = [](char mark, const std::string& body) {
        return std::string{'\xff', mark, 0, static_cast<char>(body.size() + 2)} + body;
    };
    const std::string one_code = "\1" + std::string(15, '\0');
    const std::string bytes = "\xff\xd8" + segment('\xdb', '\0' + std::string(64, 8)) +
                              segment('\xc0', {8, 0, 8, 0, 8, 1, 1, 0x11, 0}) +
                              segment('\xc4', '\0' + one_code + '\2') +
                              segment('\xc4', '\x10' + one_code + '\0') +
                              segment('\xda', {1, 1, 0, 0, 63, 0}) + "\x6f\xff\xd9";
    CHECK(values_of(Files().read("a.jpg", bytes)) == Values(64, 131));
    CHECK(Files().refusal("a.jpg", bytes.substr(0, bytes.size() - 2)) == containing("cut short"));
}
