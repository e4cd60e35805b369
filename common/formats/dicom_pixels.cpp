// From the bytes of a DICOM file's pixels to numbers. GDCM decodes those that are compressed.
#ifdef VOXLAB_HAS_GDCM
#include <gdcmImageReader.h>
#endif

#include <cmath>
#include <sstream>

#include "base/platform.hpp"
#include "base/text.hpp"
#include "formats/dicom_file.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

constexpr DicomTag modality_table = 0x0028'3000;

int count_mosaic_slices(const DicomSet& set) {
    if (set.text(0x0008'0008).find("MOSAIC") == std::string::npos) return 0;
    const double count =
        padded(siemens_entry(set, "NumberOfImagesInMosaic"), set.unsigned_short(0x0019'100a, 0)).x;
    if (std::isnan(count) || count < 1 || count >= 65536)
        fail("is a mosaic of slices, but has lost the private tags that say of how many");
    return static_cast<int>(count);
}

std::optional<glm::dvec2> padding_of(const DicomFile& file, bool is_signed) {
    const auto range = [&]<class Number>(Number, DicomTag value, DicomTag limit) {
        const std::vector<Number> one = file.set.binary<Number>(value),
                                  other = file.set.binary<Number>(limit);
        if (one.empty()) return std::optional<glm::dvec2>();
        const auto [low, high] = std::minmax(one[0], other.empty() ? one[0] : other[0]);
        return std::optional(glm::dvec2(low, high));
    };
    if (file.pixel_tag == DicomFile::float_pixels) return range(0.0f, 0x0028'0122, 0x0028'0124);
    if (file.pixel_tag == DicomFile::double_pixels) return range(0.0, 0x0028'0123, 0x0028'0125);
    return is_signed ? range(std::int16_t{}, 0x0028'0120, 0x0028'0121)
                     : range(std::uint16_t{}, 0x0028'0120, 0x0028'0121);
}

std::string stored_type(const DicomFile& file, const DicomLayout& layout) {
    const char* family = file.pixel_tag != DicomFile::whole_pixels ? "float"
                         : layout.is_signed                        ? "int"
                                                                   : "uint";
    return layout.bits == 1 ? "uint8" : fmt::format("{}{}", family, layout.bits);
}

/// The first byte says whether the colours are in planes. GDCM ends the program on some damaged
/// files, and so runs apart from it.
std::string decompressed([[maybe_unused]] const DicomFile& file) {
#ifdef VOXLAB_HAS_GDCM
    const auto decode = [&] {
        std::istringstream stream(*file.bytes);
        gdcm::ImageReader reader;
        reader.SetStream(stream);
        if (!reader.Read()) fail("it cannot be read");
        const gdcm::Image& image = reader.GetImage();
        check_compressed_room(file.bytes->size(), image.GetBufferLength());
        std::string bytes(1 + image.GetBufferLength(),
                          static_cast<char>(image.GetPlanarConfiguration()));
        if (!image.GetBuffer(&bytes[1])) fail("it cannot be decoded");
        return bytes;
    };
    const int seconds = 10 + static_cast<int>(file.bytes->size() >> 18U);
    if (std::optional<std::string> bytes = run_isolated(decode, seconds)) return std::move(*bytes);
    fail("is a damaged DICOM file, or its compression is one that GDCM cannot read");
#else
    fail("is compressed, but voxlab was built without GDCM; install libgdcm-dev and build again");
#endif
}

/// The bits that are not in use may hold anything, such as an old overlay.
template <class Stored>
void keep_stored_bits(std::vector<Stored>& numbers, const DicomLayout& layout, int high_bit) {
    constexpr int width = 8 * sizeof(Stored);
    if (layout.stored_bits == width || high_bit >= width || high_bit < layout.stored_bits - 1)
        return;
    for (Stored& number : numbers) {
        if (layout.padding && number >= layout.padding->x && number <= layout.padding->y) continue;
        const auto at_top =
            static_cast<Stored>(static_cast<std::uint64_t>(number) << (width - 1 - high_bit));
        number = at_top >> (width - layout.stored_bits);
    }
}

template <class Stored>
void read_numbers(std::vector<Stored>& numbers, const DicomFile& file, const DicomLayout& layout) {
    const std::size_t area = static_cast<std::size_t>(layout.size.x) * layout.size.y,
                      count = area * layout.size.z * layout.channels;
    const std::string decoded = file.compressed ? decompressed(file) : "";
    const std::string_view bytes =
        file.compressed ? std::string_view(decoded).substr(1) : file.set.bytes(file.pixel_tag);
    const std::size_t needed = (count * layout.bits + 7) / 8;
    if (file.compressed && bytes.size() == count) {  // A codec may hand back bytes.
        numbers.assign(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                       reinterpret_cast<const std::uint8_t*>(bytes.data()) + count);
    } else if (bytes.size() < needed) {
        fail("is cut short: the header promises {} bytes of pixels, but there are only {}", needed,
             bytes.size());
    } else if (layout.bits == 1) {
        for (std::size_t i = 0; i < count; ++i) numbers.push_back(bytes[i / 8] >> (i % 8) & 1);
        return;
    } else {
        numbers = file.compressed ? numbers_in<Stored>(bytes, std::endian::native)
                                  : file.set.binary<Stored>(file.pixel_tag);
        numbers.resize(count);
    }
    if constexpr (std::is_integral_v<Stored>) {
        const int usual = layout.stored_bits - 1;
        if (layout.bits > 1)
            keep_stored_bits(numbers, layout,
                             file.compressed ? usual : file.set.unsigned_short(0x0028'0102, usual));
    }
    const bool in_planes =
        file.compressed ? decoded[0] != 0 : file.set.unsigned_short(0x0028'0006, 0) != 0;
    if (layout.channels == 1 || !in_planes) return;
    const std::vector<Stored> planes = numbers;
    for (std::size_t i = 0; i < count; ++i)
        numbers[i] = planes[i / (3 * area) * 3 * area + i % 3 * area + i / 3 % area];
}

template <class Stored>
void unpack_mosaic(std::vector<Stored>& numbers, const DicomLayout& layout) {
    const glm::ivec2 tile = glm::ivec2(layout.size) / layout.mosaic_side;
    std::vector<Stored> slices;
    for (int slice = 0; slice < layout.mosaic_slices; ++slice) {
        const glm::ivec2 corner =
            tile * glm::ivec2(slice % layout.mosaic_side, slice / layout.mosaic_side);
        for (int y = 0; y < tile.y; ++y) {
            const Stored* row = &numbers[Grid{layout.size}.offset({corner.x, corner.y + y, 0})];
            slices.insert(slices.end(), row, row + tile.x);
        }
    }
    numbers = std::move(slices);
}

/// A table may stand in place of a slope and an intercept (C.11.1).
Voxels looked_up(const Voxels& stored, const DicomSet& table, bool is_signed) {
    const std::vector<std::uint16_t> shape = table.binary<std::uint16_t>(0x0028'3002);
    std::vector<std::uint16_t> entries = table.binary<std::uint16_t>(0x0028'3006);
    if (const std::string_view bytes = table.bytes(0x0028'3006);
        shape.size() == 3 && shape[2] == 8 && entries.size() < shape[0])
        entries.assign(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                       reinterpret_cast<const std::uint8_t*>(bytes.data()) + bytes.size());
    if (shape.size() != 3 || entries.empty()) fail("its table of values is damaged");
    const double first = is_signed ? static_cast<std::int16_t>(shape[1]) : shape[1];
    const auto look_up = [&](const auto& numbers) {
        std::vector<std::uint16_t> values;
        for (const double number : numbers)
            values.push_back(entries[static_cast<std::size_t>(
                std::clamp(number - first, 0.0, entries.size() - 1.0))]);
        return values;
    };
    return std::visit(look_up, stored);
}

bool has_table(const DicomFile& file) {
    return file.pixel_tag == DicomFile::whole_pixels && !file.set.items(modality_table).empty();
}

}  // namespace

DicomLayout::DicomLayout(const DicomFile& file)
    : size(checked_size({file.set.unsigned_short(0x0028'0011, 0),
                         file.set.unsigned_short(0x0028'0010, 0),
                         padded(file.set.decimals(0x0028'0008), 1).x})),
      channels(file.set.unsigned_short(0x0028'0002, 1)),
      bits(file.pixel_tag == DicomFile::whole_pixels   ? file.set.unsigned_short(0x0028'0100, 0)
           : file.pixel_tag == DicomFile::float_pixels ? 32
                                                       : 64),
      stored_bits(file.set.unsigned_short(0x0028'0101, bits)),
      is_signed(file.set.unsigned_short(0x0028'0103, 0) != 0),
      type(has_table(file) ? "uint16" : stored_type(file, *this)),
      mosaic_slices(count_mosaic_slices(file.set)),
      padding(has_table(file) ? std::nullopt : padding_of(file, is_signed)) {
    const bool known_width = bits == 1 || bits == 8 || bits == 16 || bits == 32 || bits == 64;
    if ((channels != 1 && channels != 3) || !known_width || stored_bits < 1 || stored_bits > bits) {
        fail("its pixels, of {} samples with {} bits each, are of no supported kind", channels,
             bits);
    }
    if (!file.compressed && file.set.text(0x0028'0004).ends_with("422"))
        fail("is a colour photograph (YBR 4:2:2); save it as grey or RGB");
    if (mosaic_slices == 0) return;
    mosaic_side = static_cast<int>(std::ceil(std::sqrt(mosaic_slices)));
    if (size.x % mosaic_side != 0 || size.y % mosaic_side != 0 || size.z * channels != 1)
        fail("is a mosaic of {} slices, which do not fit its {}x{} pixels", mosaic_slices, size.x,
             size.y);
}

Voxels dicom_pixels(const Path& path) {
    const DicomFile file(path, DicomFile::Part::all);
    if (file.pixel_tag == 0) fail("is cut short: it has no pixels");
    const DicomLayout layout(file);
    Voxels voxels = voxels_named(stored_type(file, layout), {});
    const auto read = [&](auto& numbers) {
        read_numbers(numbers, file, layout);
        if (layout.mosaic_slices > 0) unpack_mosaic(numbers, layout);
    };
    std::visit(read, voxels);
    if (has_table(file))
        return looked_up(voxels, file.set.items(modality_table)[0], layout.is_signed);
    return voxels;
}

}  // namespace voxlab
