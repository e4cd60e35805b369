// Reading .dat, NRRD and NIfTI, from files written out here byte by byte.
#include <cstring>

#include "base/text.hpp"
#include "formats/byte_stream.hpp"
#include "formats/dat.hpp"
#include "support/volume_files.hpp"

using namespace voxlab;
using namespace std::string_literals;

namespace {

const std::string two_shorts = "NRRD0004\ntype: short\ndimension: 3\nsizes: 2 1 1\n";
const std::string air_and_one = "\x18\xfc\x01\x00"s;
const std::vector<float> expected{-1000, 1};

/// A NIfTI-1 file of 2x1x1 signed shorts, with an sform and a rescale.
std::string nifti_bytes() {
    std::string bytes(352, '\0');
    const auto put = [&](std::size_t offset, auto... numbers) {
        ((std::memcpy(&bytes[offset], &numbers, sizeof numbers), offset += sizeof numbers), ...);
    };
    using Short = std::int16_t;
    put(0, 348);
    put(40, Short{3}, Short{2}, Short{1}, Short{1});
    put(70, Short{4}, Short{16});
    put(76, 1.0f, 2.0f, 3.0f, 4.0f);
    put(108, 352.0f, 2.0f, 10.0f);
    put(254, Short{1});
    put(280, 2.0f, 0.0f, 0.0f, 5.0f, 0.0f, 3.0f, 0.0f, 6.0f, 0.0f, 0.0f, 4.0f, 7.0f);
    bytes.replace(344, 3, "n+1");
    return bytes + air_and_one;
}

}  // namespace

TEST_CASE("dat: sizes and voxels are little-endian, with x fastest") {
    const Files files;
    const Volume volume = files.read("a.DAT", "\x02\0\x01\0\x02\0\x01\0\xff\x0f\0\x08\x01\x08"s);
    CHECK(volume.size() == glm::ivec3(2, 1, 2));
    CHECK(values_of(volume) == std::vector<float>{1, 4095, 2048, 2049});
    write_dat(volume, files / "b.dat");
    CHECK(values_of(read_volume(files / "b.dat")) == values_of(volume));
    CHECK(files.refusal("c.dat", "\0\x08\0\x08\0\x08..."s) ==
          containing("2048x2048x2048 voxels need 17179869190 bytes, but it has 9"));
}

TEST_CASE("nrrd: every encoding and byte order gives the same signed values") {
    const Files files;
    const auto read = [&](const std::string& rest) {
        return values_of(files.read("a.nrrd", two_shorts + rest));
    };
    CHECK(read("endian: little\nencoding: raw\n\n" + air_and_one) == expected);
    CHECK(read("endian: big\nencoding: raw\n\n\xfc\x18\0\x01"s) == expected);
    CHECK(read("endian: little\nencoding: gzip\n\n" + gzipped(air_and_one)) == expected);
    CHECK(read("endian: little\nencoding: gz\n\n" + gzipped(air_and_one.substr(0, 3)) +
               gzipped("\0"s)) == expected);
    CHECK(read("encoding: ASCII\n\n-1000\n+1") == expected);
    CHECK(read("endian: big\nencoding: hex\n\nfc 18\n0001") == expected);
    CHECK(read("endian: little\nencoding: raw\nbyte skip: -1\n\njunk" + air_and_one) == expected);
    CHECK(read("endian: little\nencoding: gzip\nline skip: 1\nbyte skip: 2\n\nline\n" +
               gzipped("xx" + air_and_one)) == expected);
    CHECK(read("endian: little\nencoding: raw\nbyte skip:= 2\n\n" + air_and_one) == expected);
}

TEST_CASE("nrrd: data may be in one file, a numbered run or a list, however the header is typed") {
    const Files files;
    write_file(files / "all of it.raw", air_and_one);
    write_file(files / "s09", air_and_one.substr(0, 2));
    write_file(files / "s08", air_and_one.substr(2));
    const std::string header = two_shorts + "endian: little\nencoding: raw\n";
    for (const char* data :
         {"data file: all of it.raw", "data file: s%02d 9 8 -1", "datafile: LIST\ns09\ns08\n"}) {
        CHECK(values_of(files.read("a.nhdr", header + data)) == expected);
    }
    const std::string untidy =
        "\xEF\xBB\xBFNRRD0004\r\n\r\nType:  Signed Short \r\nDIMENSION: 3\r\nsizes:\t2  1 1\r\n"
        "data file: all of it.raw\r\n\r\nEndian: LITTLE\r\nencoding: raw";
    CHECK(values_of(files.read("a.nhdr", untidy)) == expected);
    CHECK(files.refusal("a.nhdr", header + "data file: s%s%n 1 2 1") == containing("pattern"));
    CHECK(files.refusal("a.nhdr", header + "data file: gone.raw") ==
          containing("gone.raw: no such file"));
}

TEST_CASE("nrrd: an anatomical space is turned to left, back and head") {
    const Volume volume =
        Files().read("a.nrrd", two_shorts +
                                   "space: right-anterior-superior\n"
                                   "space directions: (0,2,0) ( 3, 0, 0 ) (0,0,-4)\nspace origin: "
                                   "(1,2,3)\nencoding: text\n\n1 2");
    CHECK(volume.grid().anatomical);
    CHECK(volume.grid().spacing == glm::vec3(2, 3, 4));
    CHECK(volume.grid().to_world({1, 1, 1}) == glm::vec3(-4, -4, -1));
}

TEST_CASE("nrrd: what is no volume, or lies about its size, is refused by name") {
    const Files files;
    const auto refusal = [&](const std::string& fields) {
        return files.refusal("a.nrrd",
                             "NRRD0004\ntype: uchar\nencoding: raw\n" + fields + "\n\n123456");
    };
    CHECK(refusal("dimension: 3\nsizes: 2048 2048 2048") ==
          containing("8589934592 voxels; the limit is 2147483648"));
    CHECK(refusal("dimension: 3\nsizes: 1000 1000 1000") ==
          containing("promises 1000000000 bytes of voxels, but there are only 6"));
    CHECK(refusal("dimension: 3\nsizes: 1000 1000 1000\nencoding: gzip") ==
          containing("more than 6 compressed bytes can hold"));
    CHECK(refusal("dimension: 3\nsizes: 2 -1 3") == containing("impossible size"));
    CHECK(refusal("dimension: 3\nsizes: 3 2 1\nkinds: RGB-color domain domain") ==
          containing("choose one with --pick 1 to 3"));
    CHECK(refusal("dimension: 4\nsizes: 2 2 2 2") == containing("choose one with --pick 1 to 2"));
    CHECK(refusal("dimension: 3\nsizes: 3 2 1\nspacings: 1 0 1") == containing("spacing of 0"));
    CHECK(refusal("dimension: 3\nsizes: 3 2 1\nspacings: 1,5 1 1") ==
          containing("'1,5' is not a number"));
    CHECK(refusal("dimension: 3\nsizes: 3 2 1\nencoding: bz2") == containing("bzip2"));
    CHECK(refusal("dimension: 3") == containing("no 'sizes' field"));
}

#ifdef VOXLAB_HAS_NIFTI
TEST_CASE("nifti: the rescale is applied, and the head is placed left, back and up") {
    const Files files;
    std::string pair = nifti_bytes().substr(0, 348).replace(344, 3, "ni1").replace(108, 4, 4, '\0');
    write_file(files / "c.img.gz", gzipped(air_and_one));
    for (const Volume& volume :
         {files.read("a.nii", nifti_bytes()), files.read("b.nii.gz", gzipped(nifti_bytes())),
          files.read("c.hdr", pair)}) {
        CHECK(values_of(volume) == std::vector<float>{-1990, 12});
        CHECK(volume.grid().anatomical);
        CHECK(volume.grid().to_world({1, 1, 1}) == glm::vec3(-7, -9, 11));
    }
}

TEST_CASE("nifti: a version 1 header that calls itself version 2 is refused") {
    CHECK(Files().refusal("a.nii", nifti_bytes().replace(344, 3, "n+2")) == containing("damaged"));
}
#else
TEST_CASE("nifti: without its library, the message names the package") {
    CHECK(Files().refusal("a.nii", nifti_bytes()) == containing("libnifti2-dev"));
}
#endif

TEST_CASE("volume files: one cut short at any place is refused, and its name is given") {
    const Files files;
    const std::pair<std::string, std::string> samples[] = {
        {"a.dat", "\x02\0\x01\0\x01\0"s + air_and_one},
        {"a.nrrd", two_shorts + "endian: little\nencoding: raw\n\n" + air_and_one},
        {"a.nrrd", two_shorts + "endian: little\nencoding: gzip\n\n" + gzipped(air_and_one)},
        {"a.nii", nifti_bytes()},
        {"a.nii.gz", gzipped(nifti_bytes())}};
    for (const auto& [name, bytes] : samples) {
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            INFO(length);
            REQUIRE(files.refusal(name, bytes.substr(0, length)) == containing(name + ": "));
        }
    }
    CHECK(files.refusal("a.txt", "Dear reader,") == containing("is not a volume"));
    CHECK(error_of([&] { read_volume(files / "gone.nrrd"); }) ==
          containing("gone.nrrd: no such file"));
}
