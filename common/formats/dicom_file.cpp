// The numbers in brackets are sections of part 3 of the DICOM standard.
#include "formats/dicom_file.hpp"

#include "base/text.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// Where to look for what describes one frame: in its own functional groups, then in those that all
/// frames share, and then at the top of the file, where a single picture has it (C.7.6.16).
struct Lookup {
    std::vector<const DicomSet*> places;

    /// The set that has `tag`, within `sequence` or beside it; or an empty one.
    DicomSet holder(DicomTag sequence, DicomTag tag) const {
        for (const DicomSet* place : places) {
            for (const DicomSet& item : place->items(sequence)) {
                if (item.has(tag)) return item;
            }
            if (place->has(tag)) return {{*place->elements.find(tag)}};
        }
        return {};
    }

    std::vector<double> decimals(DicomTag sequence, DicomTag tag) const {
        return holder(sequence, tag).decimals(tag);
    }
    std::vector<double> doubles(DicomTag sequence, DicomTag tag) const {
        return holder(sequence, tag).binary<double>(tag);
    }
};

/// The first of the `lists` that has `count` numbers; or none.
std::vector<double> first_of(std::size_t count, const std::vector<std::vector<double>>& lists) {
    const auto found = std::ranges::find(lists, count, &std::vector<double>::size);
    return found == lists.end() ? std::vector<double>{} : *found;
}

double first_number(const std::vector<double>& numbers, double absent) {
    return numbers.empty() ? absent : numbers[0];
}

void describe_placement(DicomFrame& frame, const Lookup& look_up) {
    // An image's own, a gamma camera's detector's, an ultrasound volume's, or the retired tag.
    constexpr DicomTag position = 0x0020'0032, orientation = 0x0020'0037, detector = 0x0054'0022;
    const std::vector<double> place =
        first_of(3, {look_up.decimals(0x0020'9113, position), look_up.decimals(detector, position),
                     look_up.doubles(0x0020'930e, 0x0020'9301), look_up.decimals(0, 0x0020'0030)});
    const std::vector<double> d = first_of(
        6, {look_up.decimals(0x0020'9116, orientation), look_up.decimals(detector, orientation),
            look_up.doubles(0x0020'930f, 0x0020'9302), look_up.decimals(0, 0x0020'0035)});
    if (!place.empty()) frame.position = padded(place, 0);
    frame.anatomical = !place.empty();
    if (!d.empty()) frame.directions = {d[0], d[1], d[2], d[3], d[4], d[5]};
    if (!std::isfinite(glm::dot(frame.normal(), frame.position.value_or(glm::dvec3(1)))))
        fail("has an impossible position or orientation");

    // Each gives the distance between rows first, which is y. The last is only their ratio.
    constexpr DicomTag measures = 0x0028'9110;
    glm::dvec3 pixel =
        padded(first_of(2, {look_up.decimals(measures, 0x0028'0030),
                            look_up.decimals(0x0018'9432, 0x0018'1164),
                            look_up.decimals(0, 0x0018'2010), look_up.decimals(0, 0x3002'0011)}),
               0);
    if (pixel.x == 0 || pixel.y == 0) {
        pixel = padded(look_up.decimals(0, 0x0028'0034), 1);
        pixel = pixel.x > 0 && pixel.y > 0 ? pixel / pixel.y : glm::dvec3(1);
    }
    double between = first_number(look_up.decimals(measures, 0x0018'0088), 0);
    if (between == 0) between = first_number(look_up.decimals(measures, 0x0018'0050), 0);
    frame.spacing = {pixel.y, pixel.x, between == 0 ? 1 : between};
}

void describe_values(DicomFrame& frame, const Lookup& look_up, const DicomLayout& layout) {
    constexpr DicomTag transformation = 0x0028'9145, real_world = 0x0040'9096;
    double slope = first_number(look_up.decimals(transformation, 0x0028'1053), 1);
    double intercept = first_number(look_up.decimals(transformation, 0x0028'1052), 0);
    if (slope == 0) slope = 1;
    const DicomSet& top = *look_up.places.back();
    if (slope == 1 && intercept == 0 && !top.has(0x0028'3000)) {
        slope = first_number(look_up.doubles(real_world, 0x0040'9225), 1);
        intercept = first_number(look_up.doubles(real_world, 0x0040'9224), 0);
    }
    slope *= first_number(top.decimals(0x3004'000e), 1);       // a dose's scale (C.8.8.3)
    slope /= std::max(top.unsigned_short(0x0062'000e, 1), 1);  // a fractional segmentation's whole
    const bool fits =
        std::abs(slope) > 1e-37 && std::abs(slope) < 1e30 && std::abs(intercept) < 1e30;
    if (!fits) fail("its values have the impossible scale {:g}, plus {:g}", slope, intercept);
    frame.rescale = {static_cast<float>(slope), static_cast<float>(intercept)};

    if (top.text(0x0028'0004) == "MONOCHROME1") {
        const double ends = layout.is_signed ? -1 : std::exp2(layout.stored_bits) - 1;
        frame.inverted_about = ends * slope + 2 * intercept;
    }
    if (layout.bits == 1)
        frame.segment =
            std::max(look_up.holder(0x0062'000a, 0x0062'000b).unsigned_short(0x0062'000b, 1), 1);
}

/// How far along the normal each frame lies from the first, where only that has a position.
std::vector<double> frame_offsets(const DicomSet& set, int count, double between) {
    // A dose lists them (C.8.8.3.2), and so may a capture of the screen.
    std::vector<double> offsets =
        first_of(count, {set.decimals(0x3004'000c), set.decimals(0x0018'2005)});
    if (!offsets.empty()) {
        const double first = offsets[0];
        for (double& offset : offsets) offset -= first;
        return offsets;
    }
    // Only in nuclear medicine does the sign say which way the slices go (C.8.4.15).
    if (set.text(0x0008'0060) != "NM") between = std::abs(between);
    const std::vector<std::uint16_t> slices = set.binary<std::uint16_t>(0x0054'0080);
    for (int i = 0; i < count; ++i)
        offsets.push_back(between * (std::ssize(slices) == count ? slices[i] - 1 : i));
    return offsets;
}

/// A mosaic's position is that of a slice as large as the whole mosaic, with the same centre.
std::vector<DicomFrame> slices_of_mosaic(DicomFrame slice, const DicomSet& set,
                                         const DicomLayout& layout) {
    slice.size /= layout.mosaic_side;
    const glm::dvec2 margin = glm::dvec2(glm::ivec2(layout.size) - slice.size) / 2.0;
    const glm::dvec3 first = slice.position.value_or(glm::dvec3(0)) +
                             slice.directions * (margin * glm::dvec2(slice.spacing));
    const bool backwards =
        glm::dot(padded(siemens_entry(set, "SliceNormalVector"), 0), slice.normal()) < 0;
    std::vector<DicomFrame> slices;
    for (slice.index = 0; slice.index < layout.mosaic_slices; ++slice.index) {
        slice.position =
            first + (backwards ? -1 : 1) * slice.index * slice.spacing.z * slice.normal();
        slices.push_back(slice);
    }
    return slices;
}

DicomFrame::Role role_of(const DicomSet& set) {
    const std::string kind = set.text(0x0008'0008), modality = set.text(0x0008'0060);
    const auto says = [&](const char* word) { return kind.find(word) != std::string::npos; };
    if (says("LOCALIZER") || says("SCOUT") || says("SCREEN SAVE"))
        return DicomFrame::Role::localizer;
    const bool is_capture =
        set.text(0x0008'0016).starts_with("1.2.840.10008.5.1.4.1.1.7") && !set.has(0x0020'0032);
    return is_capture || modality == "SEG" || modality.starts_with("RT") ? DicomFrame::Role::derived
                                                                         : DicomFrame::Role::scan;
}

}  // namespace

/// Each entry is a name of 64 bytes, five numbers of which the fourth counts its items, and the
/// items: four numbers of which the second is a length, and a text that is padded to four bytes.
std::vector<double> siemens_entry(const DicomSet& set, std::string_view name) {
    const std::string_view header = set.bytes(0x0029'1010);
    const auto number_at = [&](std::size_t at) {
        std::uint32_t number = 0;
        if (at + 4 <= header.size()) std::memcpy(&number, &header[at], 4);
        return number;
    };
    std::vector<double> numbers;
    std::size_t at = header.find(std::string(name) + '\0');
    if (at == std::string::npos) return numbers;
    const std::uint32_t count = number_at(at + 76);
    for (at += 84; numbers.size() < count && at + 16 < header.size();) {
        const std::size_t length = number_at(at + 4);
        const std::string_view text = header.substr(at + 16, length);
        const std::string word = trim(text.substr(0, text.find('\0')));
        if (word.empty()) break;
        numbers.push_back(parse_number<double>(word));
        at += 16 + (length + 3) / 4 * 4;
    }
    return numbers;
}

std::vector<DicomFrame> dicom_frames(const Path& path) {
    const DicomFile file(path, DicomFile::Part::header);
    const DicomSet& set = file.set;
    if (file.pixel_tag == 0) {
        // Pixels come last. Spectra have rows and columns too, but no samples for each pixel.
        if (set.has(0x0028'0002)) fail("is cut short: it has no pixels");
        return {};
    }
    const DicomLayout layout(file);
    const double bytes =
        static_cast<double>(Grid{layout.size}.count()) * layout.channels * layout.bits / 8;
    const std::uint64_t size =
        std::max<std::uint64_t>(std::filesystem::file_size(path), file.bytes->size());
    check_compressed_room(size, static_cast<std::uint64_t>(bytes));
    if (layout.size.z > std::max<std::int64_t>(size, 1))
        fail("is cut short: the header promises {} frames in {} bytes", layout.size.z, size);

    const DicomFrame common{
        .file = path,
        .series = set.text(0x0020'000e),
        .description = trim(set.text(0x0008'0060) + " " + set.text(0x0008'103e)),
        .role = role_of(set),
        .instance =
            static_cast<int>(std::clamp(first_number(set.decimals(0x0020'0013), 0), -1e9, 1e9)),
        .size = layout.size,
        .channels = layout.channels,
        .type = layout.type,
        .padding = layout.padding,
        .is_segmentation = set.text(0x0008'0060) == "SEG"};
    const std::vector<DicomSet> own = set.items(0x5200'9230), shared = set.items(0x5200'9229);
    std::vector<DicomFrame> frames(layout.size.z, common);
    std::vector<double> offsets;
    for (int i = 0; i < layout.size.z; ++i) {
        Lookup look_up;
        if (i < std::ssize(own)) look_up.places.push_back(&own[i]);
        if (!shared.empty()) look_up.places.push_back(shared.data());
        look_up.places.push_back(&set);

        DicomFrame& frame = frames[i];
        frame.index = i;
        describe_placement(frame, look_up);
        describe_values(frame, look_up, layout);
        if (i == 0) offsets = frame_offsets(set, layout.size.z, frame.spacing.z);
        frame.spacing.z = std::abs(frame.spacing.z);
        const bool has_own_place =
            i < std::ssize(own) && (own[i].has(0x0020'9113) || own[i].has(0x0020'930e));
        if (has_own_place || layout.size.z == 1) continue;
        frame.position = frame.position.value_or(glm::dvec3(0)) + offsets[i] * frame.normal();
    }
    return layout.mosaic_slices > 0 ? slices_of_mosaic(frames[0], set, layout) : frames;
}

}  // namespace voxlab
